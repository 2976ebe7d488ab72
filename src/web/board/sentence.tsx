import type { JSX } from "preact";
import type { Message } from "../../game/message.ts";
import { nameCode } from "../../game/notation/code.ts";
import type { Rules } from "../../game/rules.ts";
import { inPageWords } from "../state/page.ts";
import { Peg } from "./pegs.tsx";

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
