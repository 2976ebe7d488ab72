// Options as a player gives them, by flags or in a link.

import { InputError } from "./errors.ts";
import type { OptionMention } from "./message.ts";
import { VARIANT_OPTIONS } from "./variant.ts";

export const RULE_CHOICES = [
  "preset",
  "pegs",
  "colors",
  "turns",
  "repeats",
  "labels",
  "palette",
  ...VARIANT_OPTIONS,
] as const;

/** Those that give a board, or how its codes are written. */
export const BOARD_CHOICES = RULE_CHOICES.filter((option) => option !== "turns");

/** The options, among `names`, that were given. A switch that is off counts only where that changes the rules. */
export function optionsGiven<Options>(choices: Options, names: readonly (keyof Options & string)[]): OptionMention[] {
  return names
    .filter(
      (option) =>
        choices[option] !== undefined &&
        (choices[option] !== false || option === "repeats" || option === "leadingZero"),
    )
    .map((option) => ({ option, isOff: choices[option] === false }));
}

/** "12" as a number. The range is checked where the number is used. */
export function parseWholeNumber(name: string, text: string): number {
  const digits = text.normalize("NFKC").trim();
  if (!/^-?\d{1,15}$/.test(digits)) throw new InputError({ kind: "not-a-number", name, text });
  return Number(digits);
}
