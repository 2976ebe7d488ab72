import type { JSX } from "preact";
import type { Code } from "../../game/code.ts";
import type { PegExplanation } from "../../game/explain.ts";
import { at } from "../../game/lists.ts";
import type { Message } from "../../game/message.ts";
import { nameCode } from "../../game/notation/code.ts";
import type { Rules } from "../../game/rules.ts";
import { inPageWords } from "../state/page.ts";
import { Keys, Peg } from "./pegs.tsx";

/** A sentence with its codes drawn as pegs, and a peg beside each color's name, so that it matches the board. */
export function Sentence({ rules, parts }: { rules: Rules; parts: Message }): JSX.Element {
  return (
    <>
      {parts.map((part, index) => {
        if (typeof part === "string" || "option" in part) return inPageWords([part]);
        const pegs = part.pegs.map((color, slot) => (
          <Peg key={slot} rules={rules} color={color} isEcho={part.isName} />
        ));
        return part.isName ? (
          <span key={index} class="mention named">
            {part.text}
            {pegs}
          </span>
        ) : (
          <span key={index} class="mention" role="img" aria-label={nameCode(rules, part.pegs)}>
            {pegs}
          </span>
        );
      })}
    </>
  );
}

export function PegExplanations({
  rules,
  guess,
  explanations,
}: {
  rules: Rules;
  guess: Code;
  explanations: readonly PegExplanation[];
}): JSX.Element {
  return (
    <ol class="explanations">
      {explanations.map(({ key, parts }, slot) => (
        <li key={slot}>
          <Peg rules={rules} color={at(guess, slot)} />
          <Keys pegs={1} feedback={{ black: Number(key === "black"), white: Number(key === "white") }} />
          <span>
            <span class="unseen">
              Slot {slot + 1}, {key ?? "no"} key peg:{" "}
            </span>
            <Sentence rules={rules} parts={parts} />
          </span>
        </li>
      ))}
    </ol>
  );
}
