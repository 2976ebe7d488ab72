import type { JSX } from "preact";
import type { Focus } from "../../coach/reasoning/step.ts";
import type { Code, Color } from "../../game/code.ts";
import type { KnownFeedback } from "../../game/feedback/rule.ts";
import { feedbackOfMarks } from "../../game/feedback/slots.ts";
import { at, range } from "../../game/lists.ts";
import { marksOf } from "../../game/notation/code.ts";
import { type Paint, paintsOf } from "../../game/notation/colors.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { isBlank } from "../../game/variant.ts";
import { words } from "../../words/index.ts";

export function paintStyle({ fill, dark }: Paint): Record<string, string> {
  return { "--fill": `rgb(${fill.join(" ")})`, "--ink": dark ? "#fff" : "#000" };
}

/** A board can show 1,600 pegs, so their looks are worked out once for each set of rules. */
const looks = new WeakMap<Rules, readonly { style: Record<string, string>; mark: string }[]>();

/** An echo stands beside its color's name. Its mark is drawn by a style, so that copied text has only the name. */
export function Peg({
  rules,
  color,
  isEcho,
}: {
  rules: Rules;
  color: Color;
  isEcho?: boolean | undefined;
}): JSX.Element {
  if (isBlank(rules, color)) return <span class="peg blank" aria-hidden="true" />;
  const all =
    looks.get(rules) ??
    paintsOf(rules.names).map((paint, index) => ({ style: paintStyle(paint), mark: at(marksOf(rules), index) }));
  looks.set(rules, all);
  const { style, mark } = at(all, color);
  return (
    <span class="peg" style={style} aria-hidden="true" data-mark={isEcho ? mark : undefined}>
      {!isEcho && mark}
    </span>
  );
}

/** A code on its own, away from the board. */
export function Pegs({ rules, code }: { rules: Rules; code: Code }): JSX.Element {
  return (
    <span class="pegs" role="img" aria-label={words.rules.nameCode(rules, code)}>
      {code.map((color, slot) => (
        <Peg key={slot} rules={rules} color={color} />
      ))}
    </span>
  );
}

/** A played row's pegs in their holes, each with its key peg if those go by slot. */
export function RowPegs({
  rules,
  row: { guess, marks },
  lit,
}: {
  rules: Rules;
  row: Clue;
  lit: readonly Focus[];
}): JSX.Element {
  return (
    <>
      {guess.map((color, slot) => (
        <span
          key={slot}
          class={lit.some(({ slots }) => slots.includes(slot)) ? "hole lit" : "hole"}
          style={marks && { "--index": slot }}
        >
          <Peg rules={rules} color={color} />
          {marks && <Keys pegs={1} feedback={feedbackOfMarks(at(marks, slot))} />}
        </span>
      ))}
    </>
  );
}

export function Codes({ rules, codes }: { rules: Rules; codes: readonly Code[] }): JSX.Element {
  return (
    <div class="codes">
      {codes.map((code) => (
        <Pegs key={code} rules={rules} code={code} />
      ))}
    </div>
  );
}

/** Blacks, then whites, in a block that lines up with no slot, or marks in a line. With no feedback, the holes of an unplayed row. */
export function Keys({
  pegs,
  feedback,
  lit = [],
}: {
  pegs: number;
  feedback?: KnownFeedback;
  lit?: readonly Focus["keys"][];
}): JSX.Element {
  const kindOf = (index: number): string => {
    if (!feedback) return "unplayed";
    if (feedback.marks) return { B: "black", W: "white" }[at(feedback.marks, index)] ?? "miss";
    if (index < feedback.black) return "black";
    if (feedback.white === null) return "unknown";
    return index < feedback.black + feedback.white ? "white" : "miss";
  };
  return (
    <span
      class={feedback ? ["keys scored", ...lit.map((keys) => `lit-${keys}`)].join(" ") : "keys"}
      style={{ "--keys-across": keysAcross(pegs, feedback) }}
      aria-hidden="true"
    >
      {range(pegs).map((index) => (
        <i key={index} class={kindOf(index)} style={feedback && pegs > 1 ? { "--index": index } : undefined} />
      ))}
    </span>
  );
}

export function keysAcross(pegs: number, feedback?: KnownFeedback): number {
  return feedback?.marks ? Math.min(pegs, 8) : Math.ceil(pegs / (pegs > 8 ? 4 : 2));
}
