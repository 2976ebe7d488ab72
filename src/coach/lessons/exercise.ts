// Positions in which one rule is the next step, each with a question that the step answers.

import type { Code } from "../../game/code.ts";
import { InputError } from "../../game/errors.ts";
import { at, range } from "../../game/lists.ts";
import type { Message } from "../../game/message.ts";
import { formatMessage, joinMessages, message } from "../../game/message.ts";
import { describeLabels, mentionCode, mentionColor } from "../../game/notation/code.ts";
import { spelled } from "../../game/phrases.ts";
import type { Random } from "../../game/random.ts";
import { drawSecret, seededRandom } from "../../game/random.ts";
import type { Clue } from "../../game/rows.ts";
import { isWin, rowOf } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { presets } from "../../game/rules.ts";
import { possibilitiesOf } from "../../solver/fitting/exclusions.ts";
import { colorNoun, copyList, factsMessage } from "../reasoning/color-words.ts";
import { evidenceOf, findCandidates } from "../reasoning/evidence.ts";
import type { Fact } from "../reasoning/facts.ts";
import { holds, isAbsence, isTelling } from "../reasoning/facts.ts";
import type { CountReason } from "../reasoning/inference.ts";
import type { Knowledge } from "../reasoning/knowledge.ts";
import { openCounts } from "../reasoning/open-counts.ts";
import { BUDGET, Reasoner } from "../reasoning/reasoner.ts";
import { restated } from "../reasoning/shorten.ts";
import type { ReasoningStep } from "../reasoning/step.ts";
import { stepsOf } from "../reasoning/step.ts";
import type { LessonName } from "./lesson-words.ts";
import { lessonNamed } from "./lesson-words.ts";

export interface Exercise {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** What the player is told to start from. It all follows from the rows. */
  readonly known: readonly Fact[];
  /** The board, what is known, and the question. */
  readonly text: string;
  readonly parts: Message;
  /** An answer is a color, or else a number from 0. There is a reply to each, at its index. */
  readonly asks: "color" | "number";
  readonly replies: readonly Reply[];
  readonly step: ReasoningStep;
}

export interface Reply {
  readonly isRight: boolean;
  readonly text: string;
  readonly parts: Message;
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
  const { rule } = lessonNamed(name);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const rules = BOARDS[rule] ?? presets.classic;
    const exercise = exerciseIn(rules, drawRows(rules, random), rule);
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
  const parts = joinMessages([
    [`The ${colorNoun(rules)}s are ${describeLabels(rules)}, and ${rules.repeats ? "may" : "never"} repeat.`],
    known.length > 0 ? message`You know that ${factsMessage(rules, known)}.` : [],
    asked.question,
  ]);
  const replies = asked.replies.map((reply) => ({ ...reply, text: formatMessage(reply.parts) }));
  return { rules, clues, known, text: formatMessage(parts), parts, asks: asked.asks, replies, step };
}

interface Question {
  readonly asks: Exercise["asks"];
  readonly question: Message;
  readonly replies: readonly Omit<Reply, "text">[];
}

function askCount(rules: Rules, { equation, plus, total }: CountReason): Question | undefined {
  if (equation.form !== "row" || equation.keys !== "all" || plus.some((claim) => "copy" in claim && claim.copy > 1))
    return undefined;
  const miss = `Not quite. Count row ${at(equation.counts, 0).row}'s key pegs, black and white together, and take away any that you can explain.`;
  return {
    asks: "number",
    question: message`How many of these are in the code: ${copyList(rules, plus)}?`,
    replies: range(rules.pegs + 1).map((count) => ({
      isRight: count === total,
      parts: [count === total ? "Right." : miss],
    })),
  };
}

/** Asks for the color of the step's most telling fact. No other color may be right, unless the step shows that too. */
function askColor(rules: Rules, step: ReasoningStep, start: Knowledge, fitting: readonly Code[]): Question | undefined {
  const fact = step.facts.find(({ kind }) => kind === "at") ?? step.facts.find(isTelling);
  if (!fact) return undefined;
  const after = start.after([step]);
  const replies = range(rules.colors).map((color) => {
    const claimed = { ...fact, color };
    if (start.shows(claimed))
      return {
        isRight: false,
        parts: message`You already know that ${factsMessage(rules, [claimed])}. Find something new.`,
      };
    if (after.shows(claimed)) return { isRight: true, parts: message`Right: ${factsMessage(rules, [claimed])}.` };
    const against = fitting.filter((code) => !holds(claimed, possibilitiesOf(rules, code)));
    // With one code left, showing it would give the answer away.
    if (against.length > 0 && fitting.length === 1)
      return { isRight: false, parts: ["Not quite. Look at the rows again."] };
    return (
      against[0] && {
        isRight: false,
        parts: message`Not quite: ${mentionCode(rules, against[0])} fits every row, and it has ${whatItHas(rules, against[0], claimed)}.`,
      }
    );
  });
  if (!replies.every((reply) => reply !== undefined)) return undefined;
  const other = start.claims.copies.some((_, color) => start.shows({ ...fact, color })) ? "other " : "";
  const question =
    "slot" in fact
      ? `Which ${colorNoun(rules)} must be in slot ${fact.slot + 1}?`
      : `Which ${other}${colorNoun(rules)} must be ${isAbsence(fact) ? "out" : fact.count > 1 ? `in the code at least ${spelled(fact.count, "time")}` : "in the code"}?`;
  const several =
    replies.filter(({ isRight }) => isRight).length > 1 ? " There is more than one, and any will do." : "";
  return { asks: "color", question: [question + several], replies };
}

/** How a code goes against a fact: "no Red", "Blue in slot 2". */
function whatItHas(rules: Rules, code: Code, fact: Fact): Message {
  if ("slot" in fact) return message`${mentionColor(rules, at(code, fact.slot))} in slot ${fact.slot + 1}`;
  const copies = code.filter((color) => color === fact.color).length;
  return message`${spelled(copies)} ${mentionColor(rules, fact.color)}${copies > 1 ? "s" : ""}`;
}
