// Refusals of rules, codes and feedback.

import type { Color } from "../../game/code.ts";
import { quote } from "../../game/errors.ts";
import type { Message } from "../../game/message.ts";
import { message } from "../../game/message.ts";
import { colorLabel } from "../../game/notation/code.ts";
import type { Impossibility, RulePlaces, RuleRefusals } from "../../game/refusals.ts";
import type { Rules } from "../../game/rules.ts";
import { hasBlank } from "../../game/variant.ts";
import type { Located, Wording } from "../say.ts";
import { colorName } from "./colors.ts";
import { counted, formatCount, listed } from "./grammar.ts";
import { describeLabels } from "./rules.ts";
import { ofValues } from "./values.ts";

export const remarks: Wording<RuleRefusals & RulePlaces & Located> = {
  ...ofValues,
  worded: ({ parts }) => parts,
  "no-such-choice": ({ what, name, choices }) =>
    `There is no ${what} ${name === null ? "of that type" : quote(name)}; choose ${listed(choices, "or")}.`,
  "colors-disagree": ({ first, other }) =>
    message`${{ option: first[0] }} gives ${first[1]} colors, but ${{ option: other[0] }} gives ${counted(other[1], "color")}.`,
  "bad-label": ({ text }) => `A label is one or two letters or digits, and ${quote(text)} is not.`,
  "bad-name": ({ text }) => `A color's name is one word of up to 20 letters, and ${quote(text)} is not.`,
  "name-shared": ({ text }) => `${quote(text)} stands for two colors; each needs its own label and name.`,
  "repeats-not-boolean": "Whether colors repeat must be true or false.",
  "not-boolean": ({ option }) => [{ option }, " must be true or false."],
  "too-few-colors": ({ pegs, colors, hasBlank }) =>
    `Without repeats, ${pegs} pegs need at least ${pegs} colors, but there are only ${colors}${hasBlank ? " and the blank" : ""}.`,
  "not-an-array": ({ pegs }) => `A code must be an array of ${counted(pegs, "color")}.`,
  "index-leads": "Color 0 is in slot 1, and these rules allow no leading zero.",
  "index-repeated": ({ color }) => `Color ${color} is repeated, and these rules allow no repeats.`,
  "seed-not-text": "A seed must be text.",
  "game-over": "The game is over, so it takes no more guesses.",
  "row-misscored": ({ row }) => `Row ${row} has feedback that its secret does not give.`,
  "whites-missing": "A clue needs a white count, or null if that is unknown.",
  "no-whites-here": "These rules give only blacks, so a row has no white count.",
  "no-marks-here": "These rules give no key peg under each slot.",
  "marks-missing": "Under these rules a row needs its marks: B, W or . for each slot, as many as its counts.",
  "impossible-feedback": ({ black, white, reason }) =>
    `No guess can score ${black} black${white === null ? "" : ` and ${white} white`}: ${impossibility(reason)}.`,
  "white-out-of-order": ({ slot, skipped }) =>
    `Whites go from the left, so the white under slot ${slot + 1} belongs under slot ${skipped + 1}, which has the same color.`,
  "no-rows": "There are no rows yet.",
  "wrong-length": ({ rules, role, text, pegs }) =>
    `${quote(text)} has ${counted(pegs, "peg")}, but a code has ${rules.pegs}, each ${describeLabels(rules, role)}.`,
  "blank-in-secret": "The secret can have no blank.",
  "color-leads": ({ rules, color, isSecretsOwn }) =>
    message`${labelAndName(rules, color)} may not stand in slot 1${isSecretsOwn ? " of the secret" : ""}, since there is no leading zero.`,
  "color-repeated": ({ rules, color, isSecretsOwn }) =>
    message`${labelAndName(rules, color)} is repeated, but each color may be used only once${isSecretsOwn ? " in the secret" : ""}.`,
  "spaces-needed": ({ text }) =>
    `Some labels here have two characters, so put spaces between the pegs of ${quote(text)}.`,
  "no-blanks-here": message`"_" is a blank, and these rules have none (${{ option: "blankGuesses" }} allows them).`,
  "initial-shared": ({ rules, word, colors }) =>
    `${quote(word)} could be ${listed(
      colors.map((color) => colorName(rules, color)),
      "or",
    )}, so type the whole name or the label.`,
  "unknown-label": ({ rules, word, suggestsLabels }) =>
    message`${quote(word)} is not a color here: use ${describeLabels(rules)}${suggestsLabels ? message` (${{ option: "labels" }} sets other labels)` : ""}.`,
  "unknown-color": ({ rules, word }) =>
    `${quote(word)} is not a color here: use ${describeLabels(rules)}${hasBlank(rules) ? "," : ""} or a name (${listed(rules.names, "or")}).`,
  "line-too-long": "A line may be at most 4 KiB, and this one is longer.",
  "too-many-clues": ({ most }) => `There may be at most ${formatCount(most)} clues, and there are more.`,
  "too-many-codes": ({ job, most, codes }) =>
    `${job === "adversary" ? "The" : "A"} ${job} covers at most ${formatCount(most)} codes, and this board has ${formatCount(codes)}.`,
  line: ({ number }) => `Line ${number}`,
  "the-secret": "The secret",
  "the-guess": "The guess",
  option: ({ option }) => [{ option }],
  located: ({ place, rest }) => message`${place}: ${rest}`,
};

export function impossibility(reason: Impossibility): string {
  if (reason.kind === "too-many-keys") return `a code has only ${counted(reason.pegs, "peg")}`;
  if (reason.kind === "too-few-keys") return `any two codes here share at least ${counted(reason.shared, "color")}`;
  return {
    "last-color": "the last color would have no other slot to be in",
    "one-misplaced": "the one misplaced peg would have no other slot to go to",
    "odd-whites": "with two colors, misplaced pegs come in pairs",
  }[reason.kind];
}

function labelAndName(rules: Rules, color: Color): Message {
  return message`${{ pegs: [color], text: colorLabel(rules, color) }} (${colorName(rules, color)})`;
}
