import { findMisScores, withCorrections } from "../../coach/corrections.ts";
import { InputError, locating } from "../../game/errors.ts";
import { parseSecret } from "../../game/notation/code.ts";
import { optionsGiven, RULE_CHOICES } from "../../game/options.ts";
import type { Clue } from "../../game/rows.ts";
import { isWin } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { cluesOf, pastGames } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { diagnosisWithText, misScoresWithText, reviewWithText } from "../../words/with-text.ts";
import { type ClueOptions, loadClues } from "../clues.ts";
import { EXIT, print, printError, printJson, textOf } from "../terminal/output.ts";
import { styled } from "../terminal/paint.ts";
import { drawDiagnosis, drawMisScores } from "../terminal/reports.ts";
import { drawDetails, drawReview } from "../terminal/review.ts";
import { runTask } from "../threads/tasks.ts";

type Options = ClueOptions & { readonly secret?: string; readonly details?: boolean };

interface Subject {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  readonly hard?: boolean | undefined;
  readonly given?: number;
}

export async function reviewCommand(typed: readonly string[], options: Options): Promise<void> {
  const subject =
    typed.length > 0 || options.file !== undefined ? await typedGame(typed, options) : await pastGame(options);
  const { rules, clues } = subject;
  const { secret: secretText, json } = options;
  const secret =
    secretText === undefined ? undefined : locating({ kind: "the-secret" }, () => parseSecret(rules, secretText));
  const misScored = secret && findMisScores(rules, clues, secret);
  const corrected = misScored?.length ? withCorrections(clues, misScored) : undefined;
  // A guess that fitted the rows as they were scored need not fit the corrected ones.
  const grading = { hard: subject.hard && !corrected, given: subject.given };
  const graded = await runTask(words.play.waits.review, "review", rules, corrected ?? clues, grading).catch(
    (error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    },
  );
  // Rows that could be graded as they stand have a code that fits, so most reviews need no diagnosis.
  const diagnosis =
    corrected || graded instanceof InputError
      ? await runTask(words.play.waits.diagnosis, "diagnose", rules, clues)
      : null;
  if (diagnosis) process.exitCode = EXIT.no;
  if (diagnosis && !secret)
    return json
      ? printJson({ rows: [], remaining: 0, ...diagnosisWithText(words, diagnosis) })
      : print(...drawDiagnosis(rules, diagnosis));
  if (graded instanceof InputError) throw graded;
  if (json)
    return printJson({
      ...reviewWithText(words, rules, graded),
      misScored: misScored && misScoresWithText(words, rules, misScored),
      repairs: diagnosis?.repairs,
    });
  if (misScored)
    print(
      ...(corrected
        ? [...drawMisScores(rules, clues, misScored), "", words.terminal.review.corrected]
        : [textOf({ kind: "checked", rules, misScores: [] })]),
    );
  print(
    ...(options.details
      ? drawDetails(rules, graded)
      : [...drawReview(rules, graded), "", styled("dim", words.terminal.review.more)]),
  );
}

async function typedGame(typed: readonly string[], options: Options): Promise<Subject> {
  if (!/^(\d{1,3}|all)$/.test(options.game ?? "all")) throw new InputError(words.terminal.review.gameWithClues);
  const { rules, clues, isPuzzle } = await loadClues(typed, options);
  if (clues.length === 0) throw new InputError(words.terminal.review.noRows);
  const given = isPuzzle ? await runTask(words.play.waits.review, "puzzleRowsIn", rules, clues) : 0;
  if (given === clues.length) throw new InputError(words.terminal.review.onlyGiven);
  const win = clues.findIndex(isWin) + 1;
  if (win > 0 && win < clues.length) printError(words.terminal.review.afterWin(win));
  return { rules, clues, hard: options.hard, given };
}

async function pastGame(options: Options): Promise<Subject> {
  const [option] = optionsGiven(options, [...RULE_CHOICES, "hard"]);
  if (option) throw new InputError(words.terminal.review.ownRules(option));

  const record = pastGames(await (await import("../record.ts")).loadRecord());
  const session = record.find(({ id }) => options.game === undefined || id === options.game);
  if (session)
    return { rules: session.game.rules, clues: cluesOf(session), hard: session.hard, given: session.given.length };
  if (options.game !== undefined) throw new InputError(words.terminal.review.noSuchGame(options.game));
  throw new InputError(words.terminal.review.noGame);
}
