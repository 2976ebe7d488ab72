// What a number counts, by its name: at the head of a column, or as its label.

import { at, range } from "../game/lists.ts";
import type { Assumption, Convention, Count } from "./keys.ts";
import { BEFORE_B, RED } from "./keys.ts";
import { phrasesOf } from "./sentence.ts";

export const PLAIN_NAMES = /^(blacks?|bulls?|perfect|exact|whites?|cows?|imperfect|misplaced)$/;

/** "Correct" alone depends on the other name. */
export function countNamed(
  name: string,
  names: readonly string[],
  { signs, given }: Convention,
): Count | "correct" | undefined {
  const word = name.replace(/^(?:.* )?(?:how many|number of) | (?:key )?(?:pegs?|match(?:es)?|count)$/g, "");
  const sign =
    word === "b" && !given.has(word) && names.some((other) => BEFORE_B.test(other)) && !names.includes("w")
      ? "white"
      : signs.get(word);
  if (sign) return sign === "none" ? undefined : sign;
  if (/^(total|matches|common)$/.test(word)) return "total";
  const said = new Set(phrasesOf(word)?.map(({ phrase }) => phrase));
  // With a count in it, this is a riddle's sentence.
  if (said.has("count") || said.has("all")) return undefined;
  if (said.has("misplaced") || (said.has("placed") && said.has("not"))) return "white";
  if (said.has("placed")) return "black";
  // "Right color" is all the matches in some games, and only the whites in others.
  return said.size === 1 && said.has("right") && !/colou?r/.test(word) ? "correct" : undefined;
}

export interface NamedCounts {
  /** Up to two of the names, by index, and what each counts. */
  readonly columns: readonly number[];
  readonly order: readonly Count[];
  readonly assumes: Assumption | undefined;
}

export function countsNamed(names: readonly string[], convention: Convention): NamedCounts {
  const counts = names.map((name) => countNamed(name, names, convention));
  const isGiven = (column: number): boolean => convention.given.has(at(names, column));
  const find = (count: Count | "correct"): number | undefined => {
    const some = range(names.length).filter((column) => counts[column] === count);
    // Single letters may also head the pegs, which come first.
    return (
      some.find((column) => isGiven(column) || PLAIN_NAMES.test(at(names, column))) ??
      some.find((column) => at(names, column).length > 1) ??
      some.at(-1)
    );
  };
  const [black, white, correct] = [find("black"), find("white"), find("correct")];
  const named: [Count, number | undefined][] = [
    ["black", black ?? correct],
    ["white", white],
    ["total", find("total") ?? (black === undefined ? undefined : correct)],
  ];
  const found = named
    .flatMap(([count, column]) => (column === undefined ? [] : { count, column }))
    .slice(0, 2)
    .sort((a, b) => a.column - b.column);
  const [columns, order] = [found.map(({ column }) => column), found.map(({ count }) => count)];
  const isRed = columns.some((column) => RED.test(at(names, column)) && !isGiven(column));
  const isVague = (black ?? white) === undefined;
  return {
    columns,
    order,
    assumes: isRed ? "red" : order.includes("total") ? "total" : isVague ? "correct" : undefined,
  };
}
