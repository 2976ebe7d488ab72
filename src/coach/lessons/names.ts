import { InputError } from "../../game/errors.ts";
import { RULE_NAMES } from "../reasoning/rule-names.ts";

export type LessonName = (typeof RULE_NAMES)[number];

/** A language has one of these for each rule. */
export interface Lesson {
  readonly rule: LessonName;
  readonly title: string;
  readonly text: string;
}

/** By its rule's name, or by its number from 1. */
export function lessonNamed(name: string): LessonName {
  const rule = RULE_NAMES.find((some, index) => [some, `${index + 1}`].includes(String(name).toLowerCase()));
  if (rule) return rule;
  throw new InputError({ kind: "no-such-lesson", name: String(name), choices: RULE_NAMES });
}

export function lessonAfter(rule: LessonName): LessonName | undefined {
  return RULE_NAMES[RULE_NAMES.indexOf(rule) + 1];
}

/** An exercise counts as right if the first reply was, and the answer was not shown before it. */
export function isRightFirstTime(tried: readonly { readonly isRight: boolean }[]): boolean {
  return tried[0]?.isRight ?? false;
}
