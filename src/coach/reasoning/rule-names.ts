/** The rules of reasoning, and the choice of a guess, in the order in which to learn them. */
export const RULE_NAMES = [
  "all-or-nothing",
  "count",
  "used-up",
  "needed",
  "repeats",
  "only-place",
  "only-color",
  "full-code",
  "whites",
  "remainder",
  "difference",
  "together",
  "suppose",
  "marks",
  "choose",
] as const;

export type RuleName = (typeof RULE_NAMES)[number] | "cases";
