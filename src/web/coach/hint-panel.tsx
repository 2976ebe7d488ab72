import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Advice } from "../../coach/advice.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { counted, formatCount } from "../../game/phrases.ts";
import { contradictedRow } from "../../game/rows.ts";
import { fullCode } from "../../session/draft.ts";
import { cluesOf } from "../../session/session.ts";
import { Keys, keysAcross, Pegs } from "../board/pegs.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { unbroken } from "../board/words.ts";
import { Busy } from "../controls.tsx";
import { editor, session } from "../state/game.ts";
import { asking, steps } from "./hints.ts";

/** What the chart has room for, in key pegs side by side. */
const MOST_KEYS_ACROSS = 28;

export function HintPanel(): JSX.Element | null {
  const last = useRef<HTMLLIElement>(null);
  const job = asking.value;
  useLayoutEffect(() => void last.current?.scrollIntoView({ block: "nearest" }), [steps.value]);
  if (steps.value.length === 0) return job && <Busy label="Thinking" onCancel={() => job.abort()} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, so a keyboard must reach it.
    <section class="card hints" aria-label="Hints" tabIndex={0}>
      <DraftCheck />
      <ol class="steps">
        {steps.value.map((step) => (
          <li key={step} ref={last}>
            {step.advice ? <AdviceView advice={step.advice} /> : <p>{step.text}</p>}
          </li>
        ))}
      </ol>
      {job && <Busy label="Thinking" onCancel={() => job.abort()} />}
    </section>
  );
}

function DraftCheck(): JSX.Element {
  const code = fullCode(editor.value.draft.value);
  const row = code && contradictedRow(code, cluesOf(session.value));
  const verdict = row ? `Your row can't be the secret: row ${row} rules it out.` : "Your row fits every earlier one.";
  return (
    <p class={row ? "verdict warn" : "verdict"} role="status">
      {code ? verdict : ""}
    </p>
  );
}

function AdviceView({ advice: { guess, groups, text } }: { advice: Advice }): JSX.Element {
  const { rules } = editor.value;
  const largest = groups[0]?.size ?? 1;
  return (
    <>
      <div class="spread">
        <Pegs rules={rules} code={guess} />
        <button type="button" onClick={() => fillRow(editor.value, guess)}>
          Use this guess
        </button>
      </div>
      <p>{unbroken(text)}</p>
      {groups.length > 1 && (
        <figure class="split">
          <div class="columns" style={{ "--key": groups.length * keysAcross(rules.pegs) < 20 ? "8px" : "6px" }}>
            {groups.slice(0, MOST_KEYS_ACROSS / keysAcross(rules.pegs)).map((group) => (
              <div key={group} role="img" aria-label={`${feedbackInWords(group)}: ${counted(group.size, "code")}`}>
                <small>
                  {largest < 1000
                    ? formatCount(group.size)
                    : `${Math.round((100 * group.size) / groups.reduce((total, { size }) => total + size, 0))}%`}
                </small>
                <i style={{ "--share": group.size / largest }} />
                <Keys pegs={rules.pegs} feedback={group} />
              </div>
            ))}
          </div>
          <figcaption>Codes left after each likely feedback</figcaption>
        </figure>
      )}
    </>
  );
}
