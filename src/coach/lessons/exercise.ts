// Positions in which one rule is the next step, each with a question that the step answers.

import type { Code } from "../../game/code.ts";
import { InputError } from "../../game/errors.ts";
import { at, range } from "../../game/lists.ts";
import type { Random } from "../../game/random.ts";
import { drawSecret, seededRandom } from "../../game/random.ts";
import type { Clue } from "../../game/rows.ts";
import { isWin, rowOf } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { presets } from "../../game/rules.ts";
import { possibilitiesOf } from "../../solver/fitting/exclusions.ts";
import { pointerTo } from "../pointer.ts";
import type { Run } from "../reasoning/clauses/clause.ts";
import { when } from "../reasoning/clauses/clause.ts";
import { pegsOfColor, runsOf } from "../reasoning/clauses/runs.ts";
import { evidenceOf, findCandidates } from "../reasoning/evidence.ts";
import type { Fact } from "../reasoning/facts.ts";
import { holds, isTelling } from "../reasoning/facts.ts";
import type { CountReason } from "../reasoning/inference.ts";
import type { Knowledge } from "../reasoning/knowledge.ts";
import { openCounts } from "../reasoning/open-counts.ts";
import { BUDGET, Reasoner } from "../reasoning/reasoner.ts";
import { restated } from "../reasoning/shorten.ts";
import type { ReasoningStep } from "../reasoning/step.ts";
import { stepsOf } from "../reasoning/step.ts";
import type { CoachRemark } from "../remarks.ts";
import { choosingExercise } from "./choosing.ts";
import type { LessonName } from "./names.ts";
import { lessonNamed } from "./names.ts";

export interface Exercise {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** What the player is told to start from. It all follows from the rows. */
  readonly known: readonly Fact[];
  /** The board, what is known, and the question. */
  readonly says: readonly CoachRemark[];
  /** An answer is a color, or else a number from 0. There is a reply to each, at its index. */
  readonly asks: "color" | "number";
  readonly replies: readonly Reply[];
  readonly step: ReasoningStep;
  /** Where to look, without the answer. */
  readonly pointer: { readonly says: readonly CoachRemark[] };
}

export interface Reply {
  readonly isRight: boolean;
  readonly says: readonly CoachRemark[];
}

/** Without repeats, the rules that are about the colors not played come up more, and are clearer. */
const BOARDS: Partial<Record<LessonName, Rules>> = {
  "full-code": presets.rainbow,
  remainder: presets.rainbow,
  marks: presets.beginner,
  together: presets["bulls-and-cows"],
};

const MOST_ROWS = 4;
const MOST_KNOWN = 6;
/** A supposition in a lesson has at most this many steps. */
const SHORT = 2;
const MOST_ATTEMPTS = 5000;

/** Plays random games until the reasoner's next step is by this rule, and is the only way to its answer. */
export function makeExercise(name: LessonName, random: Random): Exercise {
  const rule = lessonNamed(name);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const rules = BOARDS[rule] ?? presets.classic;
    const clues = drawRows(rules, random);
    const exercise = rule === "choose" ? choosingExercise(rules, clues) : exerciseIn(rules, clues, rule);
    if (exercise) return exercise;
  }
  throw new InputError({ kind: "no-exercise" });
}

/** For a front end, whose worker can be sent a seed but not a function. */
export function seededExercise(name: LessonName, seed: string): Exercise {
  return makeExercise(name, seededRandom(seed));
}

function drawRows(rules: Rules, random: Random): Clue[] {
  const secret = drawSecret(rules, random);
  const guesses = range(1 + random(MOST_ROWS)).map(() => drawSecret(rules, random));
  return guesses.map((guess) => rowOf(rules, secret, guess)).filter((row) => !isWin(row));
}

function exerciseIn(rules: Rules, clues: readonly Clue[], rule: LessonName): Exercise | undefined {
  const found = findCandidates(rules, clues);
  // A wrong answer is refuted by a code that fits, which must not give the secret away.
  if (found.remaining === 1) return undefined;
  const reasoner = new Reasoner(rules, clues, evidenceOf(rules, clues, found), rule === "suppose" ? BUDGET : -1);
  const { inferences, end } = reasoner.allOf(reasoner.knowing([]), isTelling);
  const candidates = rule === "count" ? openCounts(reasoner.equations, end).slice(0, 1) : inferences;
  const inference = candidates.find((some) => some.rule === rule);
  if (!inference || inference.given.length > MOST_KNOWN) return undefined;
  const { reason, given: known } = inference;
  if (reason.type === "suppose" && reason.inferences.length > SHORT) return undefined;
  if (rule === "together" && reason.type === "bound" && reason.equation.minus.length > 0) return undefined;
  const start = reasoner.knowing(known);
  const [step] = stepsOf(rules, rule === "count" ? [inference] : restated(start, [inference]));
  const asked =
    step && (reason.type === "count" ? askCount(rules, reason) : askColor(rules, step, start, found.sample));
  if (!step || !asked) return undefined;
  const says: CoachRemark[] = [
    { kind: "board-colors" },
    ...when<CoachRemark>(known.length > 0, { kind: "you-know", facts: known }),
    ...asked.says,
  ];
  return { rules, clues, known, ...asked, says, step, pointer: { says: pointerTo([[inference]]) } };
}

type Question = Pick<Exercise, "asks" | "says" | "replies">;

function reply(remark: CoachRemark): Reply {
  return { isRight: remark.kind === "right", says: [remark] };
}

function askCount(rules: Rules, { equation, plus, total }: CountReason): Question | undefined {
  if (equation.form !== "row" || equation.keys !== "all" || plus.some((claim) => "copy" in claim && claim.copy > 1))
    return undefined;
  const { row } = at(equation.counts, 0);
  return {
    asks: "number",
    says: [{ kind: "how-many", pegs: runsOf(rules, plus) }],
    replies: range(rules.pegs + 1).map((count) =>
      reply(
        count === total
          ? { kind: "right", facts: [] }
          : {
              kind: "miscounted",
              row,
              count,
              would: count > plus.length ? null : equation.total + count - total,
              total: equation.total,
            },
      ),
    ),
  };
}

/** Asks for the color of the step's most telling fact. No other color may be right, unless the step shows that too. */
function askColor(rules: Rules, step: ReasoningStep, start: Knowledge, fitting: readonly Code[]): Question | undefined {
  const fact = step.facts.find(({ kind }) => kind === "at") ?? step.facts.find(isTelling);
  if (!fact) return undefined;
  const after = start.after([step]);
  const replies = range(rules.colors).map((color) => {
    const claimed = { ...fact, color };
    if (start.shows(claimed)) return reply({ kind: "known-already", fact: claimed });
    if (after.shows(claimed)) return reply({ kind: "right", facts: [claimed] });
    const code = fitting.find((some) => !holds(claimed, possibilitiesOf(rules, some)));

    return code && reply({ kind: "counterexample", code, has: whatItHas(code, claimed) });
  });
  if (!replies.every((some) => some !== undefined)) return undefined;
  const isOther = start.claims.copies.some((_, color) => start.shows({ ...fact, color }));
  const areSeveral = replies.filter(({ isRight }) => isRight).length > 1;
  return {
    asks: "color",
    says: [{ kind: "which-color", fact, isOther }, ...when<CoachRemark>(areSeveral, { kind: "any-will-do" })],
    replies,
  };
}

/** How a code goes against a fact: "no Red", "Blue in slot 2". */
function whatItHas(code: Code, fact: Fact): Run {
  if ("slot" in fact) return { color: at(code, fact.slot), copies: [1], slot: fact.slot };
  return at(pegsOfColor(fact.color, code.filter((color) => color === fact.color).length), 0);
}
