import type { Code } from "../../game/code.ts";
import { at } from "../../game/lists.ts";
import { sameFeedback } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { type Feedback, score } from "../../game/score.ts";
import { explainScore } from "../../library/session.ts";
import { announceFeedback } from "../../words/en/classic.ts";
import { type Fault, type Findings, shortest, shown } from "./findings.ts";
import { isContradiction } from "./guesses.ts";
import { SLIPS } from "./slips.ts";
import { linesOf } from "./transcript.ts";
import { type AnsweredRow, lineOf, rowsOf, secretOf, type Trial } from "./trial.ts";

/** A row of a game whose secret is known. */
interface Answer {
  readonly trial: Trial;
  readonly secret: Code;
  readonly row: AnsweredRow;
  readonly turn: number;
  readonly right: Feedback;
}

/** So many answers that all hold are no coincidence. */
const CONVINCING = 10;

export interface Scoring extends Findings {
  /** Wrong perfect matches make a win look false or missed, which is then no fault of its own. */
  readonly areBlacksWrong: boolean;
  /** A game whose answers are all those of one code, though not of the one that it revealed. */
  readonly falseReveals: readonly Trial[];
}

export function judgeScoring(rules: Rules, trials: readonly Trial[]): Scoring {
  const answers = trials.flatMap((trial) => answersIn(rules, trial));
  const wrong = answers.filter(({ row, right }) => !sameFeedback(row, right));
  const areBlacksWrong = wrong.some(({ row, right }) => row.black !== right.black);
  const contradictory = trials.filter((trial) => isContradiction(rules, rowsOf(trial)));
  const slip = SLIPS.find((some) =>
    answers.every(({ row, secret }) => sameFeedback(row, some.score(secret, row.guess))),
  );
  const answersTwice = trials.some(
    ({ lines, guesses, end }) => end !== "flood" && linesOf(lines, "feedback").length > guesses.length,
  );
  if (areBlacksWrong && !slip && !answersTwice && contradictory.length === 0)
    return { areBlacksWrong: false, falseReveals: [...new Set(wrong.map(({ trial }) => trial))] };
  const isOverwritten = trials.some(
    (trial) => lineOf(trial, "reveal")?.code.length === rules.pegs && !secretOf(rules, trial),
  );
  const advice =
    (answersTwice && "it answers more than once for a guess, so it reads too few numbers.") ||
    (wrong.length > 0 && slip?.advice) ||
    patternIn(rules, answers, wrong, isOverwritten);
  const faults =
    wrong.length > 0
      ? wrong.map((answer) => wrongAnswer(rules, answer))
      : contradictory.map((trial) => contradiction(rules, trial));
  return {
    faults: shortest(faults).map((fault) =>
      advice ? { ...fault, text: `${fault.text} The likely slip: ${advice}` } : fault,
    ),
    untested: trials.some((trial) => rowsOf(trial).length > 0) ? [] : ["scoring"],
    areBlacksWrong: areBlacksWrong || (wrong.length === 0 && contradictory.length > 0),
    falseReveals: [],
  };
}

function answersIn(rules: Rules, trial: Trial): Answer[] {
  const secret = secretOf(rules, trial);
  if (!secret) return [];
  return rowsOf(trial).map((row, index) => ({ trial, secret, row, turn: index + 1, right: score(secret, row.guess) }));
}

function wrongAnswer(rules: Rules, { trial, secret, row, right }: Answer): Fault {
  const inWords = ({ black, white }: Feedback): string => `${black} perfect and ${white} imperfect`;
  const why = explainScore(rules, secret, row.guess).map(({ key, reason }, slot) => {
    const earned = key === "black" ? "perfect" : key === "white" ? "imperfect" : "no match";
    return `Slot ${slot + 1}: ${earned}. ${reason}`;
  });
  return {
    kind: "scoring",
    text: `Against the secret ${secret.join(" ")}, the guess ${row.guess.join(" ")} earns ${inWords(right)}, but the program gave ${inWords(row)}.`,
    ...shown(trial, row.line),
    expected: announceFeedback(right),
    why,
  };
}

function contradiction(rules: Rules, trial: Trial): Fault {
  const rows = rowsOf(trial);
  const last = rows.findIndex((_, index) => isContradiction(rules, rows.slice(0, index + 1)));
  const text =
    last === 0 ? "No secret earns this answer." : "No secret earns all of these answers, so one of them is wrong.";
  return { kind: "scoring", text, ...shown(trial, at(rows, last).line) };
}

/** What the wrong answers have in common, where no known slip gives just those. */
function patternIn(
  rules: Rules,
  answers: readonly Answer[],
  wrong: readonly Answer[],
  isOverwritten: boolean,
): string | undefined {
  const isAlwaysRightOn = (turn: number): boolean =>
    answers.filter((answer) => answer.turn === turn).length >= CONVINCING &&
    !wrong.some((answer) => answer.turn === turn);
  if (isOverwritten) return "scoring writes into the secret itself. Mark out pegs in copies, made with copyArray.";
  if (wrong.length === 0) return undefined;
  if (wrong.some(({ row, right }) => row.black !== right.black))
    return isAlwaysRightOn(rules.turns) && !isAlwaysRightOn(1) ? "a new secret is drawn on every turn." : undefined;
  if (isAlwaysRightOn(1) && wrong.length >= 4 * CONVINCING)
    return "something is kept from one turn to the next. Reset each count and each copy for every guess.";
  if (wrong.every(({ row, right }) => row.white > right.white))
    return "a peg is counted twice, since the imperfect matches are only ever too many.";
  if (wrong.every(({ row, right }) => row.white < right.white))
    return "a peg is skipped, or marked out too soon, since the imperfect matches are only ever too few.";
  return undefined;
}
