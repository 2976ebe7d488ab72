import type { JSX } from "preact";
import type { Code } from "../../game/code.ts";
import type { PegExplanation } from "../../game/explain.ts";
import { at } from "../../game/lists.ts";
import type { Rules } from "../../game/rules.ts";
import { words } from "../../words/index.ts";
import { Keys, Peg } from "./pegs.tsx";
import { Sentence } from "./sentence.tsx";

import "../styles/explanations.css";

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
      {explanations.map((explanation, slot) => (
        <li key={slot}>
          <Peg rules={rules} color={at(guess, slot)} />
          <Keys
            pegs={1}
            feedback={{ black: Number(explanation.key === "black"), white: Number(explanation.key === "white") }}
          />
          <span>
            <span class="unseen">{words.page.board.keyOfSlot(slot, explanation.key)}</span>
            <Sentence rules={rules} parts={words.rules.explainPeg(rules, explanation)} />
          </span>
        </li>
      ))}
    </ol>
  );
}
