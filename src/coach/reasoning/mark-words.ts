import { at } from "../../game/lists.ts";
import { type Message, message } from "../../game/message.ts";
import type { Rules } from "../../game/rules.ts";
import { colorList, inList, pegList, pegsOfColor, slotsInWords } from "./color-words.ts";
import type { MarksReason } from "./inference.ts";

export function marksSentences(rules: Rules, { row, kind, colors }: MarksReason, so: Message): Message[] {
  const keysUnder = (key: string, slots: readonly number[]): string =>
    `in row ${row}, ${slots.length === 1 ? `a ${key} is` : `${key}s are`} under ${slotsInWords(slots)}`;
  if (kind === "black")
    return [
      [
        keysUnder(
          "black",
          colors.flatMap(({ blacks }) => blacks),
        ),
      ],
      so,
    ];
  if (kind === "none")
    return [
      message`in row ${row}, no key peg is under ${colorList(
        rules,
        colors.map(({ color }) => color),
        "or",
      )}`,
      so,
    ];
  if (kind === "white") {
    const slots = colors.flatMap(({ whites }) => whites);
    const pegs = pegList(
      rules,
      colors.flatMap(({ color, whites }) => whites.map(() => color)),
    );
    return [
      [keysUnder("white", slots)],
      message`so the code has ${pegs}, but not where that row has ${slots.length === 1 ? "it" : "them"}`,
    ];
  }
  const { color, blacks, whites, misses } = at(colors, 0);
  const under = (key: string, slots: readonly number[]): string[] =>
    slots.length > 0 ? [`${key} under ${slotsInWords(slots)}`] : [];
  const pegs = pegsOfColor(rules, color, blacks.length + whites.length + misses.length);
  const earned = inList([under("black", blacks), under("white", whites), under("nothing", misses)]);
  const limit = misses.length > 0 ? ["a peg earns nothing only once the code has no more of its color"] : [];
  return [message`row ${row} has ${pegs}, with ${earned}`, limit, so];
}
