import { isEqual } from "../game/lists.ts";
import type { Message } from "../game/message.ts";
import { formatMessage } from "../game/message.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { summarizeCandidates } from "../solver/fitting/candidates.ts";
import { type Advice, adviseInParts } from "./advice.ts";
import { deduce } from "./deduce.ts";
import { deductionMessage } from "./fact-words.ts";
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
  /** The same text, with its codes and colors kept apart. */
  readonly parts: Message;
  /** The rows that the text points to. */
  readonly rows?: readonly number[];
  readonly facts?: readonly Fact[];
  readonly advice?: Advice;
  /** Nothing more can be told before the next guess. */
  readonly isLast: boolean;
}

/** Help a little at a time: how many codes fit, then one deduction, then the best guess. A puzzle gets its solution's steps. */
export function hintStep(request: HintRequest): HintStep {
  const step = nextStep(request);
  return { isLast: false, ...step, text: formatMessage(step.parts) };
}

function nextStep({ rules, given, rows, hard, step, told }: HintRequest): Pick<HintStep, "parts"> & Partial<HintStep> {
  const clues = [...given, ...rows];
  const count = (): Message => [remainingInWords(summarizeCandidates(rules, clues))];
  if (given.length > 0) {
    const steps = workedSolution(rules, given);
    const next = steps.find(({ facts }) => !facts.every((fact) => told.some((other) => isEqual(other, fact))));
    if (next) return { ...next, parts: deductionMessage(rules, next.rows, next.facts, next !== steps[0]) };
  } else if (step === 0) return { parts: count() };
  else if (step === 1) {
    const next = deduce(rules, clues, told);
    return next
      ? { ...next, parts: deductionMessage(rules, next.rows, next.facts) }
      : { parts: ["Nothing new is certain yet; the next guess will tell more."] };
  }
  return { ...(adviseInParts(rules, clues, hard) ?? { parts: count() }), isLast: true };
}
