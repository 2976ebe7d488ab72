import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { type Advice, advise } from "./advice.ts";
import { deduce } from "./deduce.ts";
import type { Fact } from "./facts.ts";
import { remainingInWords } from "./hint-words.ts";
import { workedSolution } from "./solution.ts";

export interface HintRequest {
  readonly rules: Rules;
  /** A puzzle's own rows, or none. */
  readonly given: readonly Clue[];
  readonly rows: readonly Clue[];
  readonly hard: boolean;
  /** How many steps the player has already taken since the last guess. */
  readonly step: number;
  /** What earlier hints in this game have told. */
  readonly told: readonly Fact[];
}

export interface HintStep {
  readonly text: string;
  /** The rows that the text points to. */
  readonly rows?: readonly number[];
  readonly facts?: readonly Fact[];
  readonly advice?: Advice;
  /** Nothing more can be told before the next guess. */
  readonly isLast: boolean;
}

/** Help a little at a time: how many codes fit, then one deduction, then the best guess. A puzzle gets its solution's steps. */
export function hintStep({ rules, given, rows, hard, step, told }: HintRequest): HintStep {
  const clues = [...given, ...rows];
  if (given.length > 0) {
    const isTold = (fact: Fact): boolean => told.some((other) => JSON.stringify(other) === JSON.stringify(fact));
    const next = workedSolution(rules, given).find(({ facts }) => !facts.every(isTold));
    if (next) return { ...next, isLast: false };
  } else if (step === 0) return { text: remainingInWords(summarizeCandidates(rules, clues)), isLast: false };
  else if (step === 1) {
    return {
      ...(deduce(rules, clues, told) ?? { text: "Nothing new is certain yet; the next guess will tell more." }),
      isLast: false,
    };
  }
  const advice = advise(rules, clues, { hard });
  return advice
    ? { text: advice.text, advice, isLast: true }
    : { text: remainingInWords(summarizeCandidates(rules, clues)), isLast: true };
}
