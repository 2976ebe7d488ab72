import { range } from "../lists.ts";
import { type FeedbackRule, foldKeys, type KnownFeedback } from "./rule.ts";

/** No key peg, a white and a black. */
export const MARKS = ".WB";

export function feedbackOfMarks(marks: string): KnownFeedback {
  return { black: marks.split("B").length - 1, white: marks.split("W").length - 1, marks };
}

/** A key peg under each slot. The marks are the digits of the feedback's number, in base 3. */
export const slots: FeedbackRule = {
  hasWhites: true,
  hasMarks: true,
  areSlotsAlike: false,
  areColorsAlike: true,
  count: (pegs) => 3 ** pegs,
  indexOf: (secret, guess) => foldKeys(secret, guess, 3, 2, 1),
  feedbackAt: (pegs, index) =>
    feedbackOfMarks(
      range(pegs)
        .map((slot) => MARKS[Math.floor(index / 3 ** (pegs - 1 - slot)) % 3])
        .join(""),
    ),
};
