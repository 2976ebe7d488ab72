import type { ComponentChildren, JSX } from "preact";
import type { CoachRemark } from "../../coach/remarks.ts";
import type { Message } from "../../game/message.ts";
import type { Rules } from "../../game/rules.ts";
import { words } from "../../words/index.ts";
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
          <span key={index} class="mention" role="img" aria-label={words.rules.nameCode(rules, part.pegs)}>
            {pegs}
          </span>
        );
      })}
    </>
  );
}

/** What the coach has to say. */
export function Says({ rules, says }: { rules: Rules; says: readonly CoachRemark[] }): JSX.Element {
  return <Sentence rules={rules} parts={words.coach.say(rules, says)} />;
}

/** A text of our own, in which *this* names a button and [this] a key. */
export function Guide({ text }: { text: string }): JSX.Element {
  const draw = (part: string, index: number): ComponentChildren => {
    const Tag = part.startsWith("*") ? "b" : "kbd";
    return index % 2 === 0 ? part : <Tag key={index}>{part.slice(1, -1)}</Tag>;
  };
  return <>{text.split(/(\*.+?\*|\[.+?\])/).map(draw)}</>;
}
