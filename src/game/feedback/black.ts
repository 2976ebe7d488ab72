import { type FeedbackRule, foldKeys } from "./rule.ts";

/** Only the blacks, whose count is the feedback's number. */
export const black: FeedbackRule = {
  hasWhites: false,
  hasMarks: false,
  areSlotsAlike: true,
  areColorsAlike: true,
  count: (pegs) => pegs + 1,
  indexOf: (secret, guess) => foldKeys(secret, guess, 1, 1, 0),
  feedbackAt: (_, index) => ({ black: index, white: null }),
};
