import { findMisScores, withCorrections } from "../../coach/corrections.ts";
import { InputError, locating, quote } from "../../game/errors.ts";
import { parseSecret } from "../../game/notation/code.ts";
import { optionsGiven, RULE_CHOICES } from "../../game/options.ts";
import type { Clue } from "../../game/rows.ts";
import { isWin } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { cluesOf, pastGames } from "../../session/index.ts";
import { type ClueOptions, loadClues } from "../clues.ts";
import { EXIT, print, printError, printJson } from "../terminal/output.ts";
import { drawDiagnosis, drawMisScores } from "../terminal/reports.ts";
import { drawReview } from "../terminal/review.ts";
import { runTask } from "../threads/tasks.ts";

type Options = ClueOptions & { readonly game?: string; readonly secret?: string };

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
  const graded = await runTask("Reviewing", "review", rules, corrected ?? clues, grading).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  // Rows that could be graded as they stand have a code that fits, so most reviews need no diagnosis.
  const diagnosis =
    corrected || graded instanceof InputError ? await runTask("Looking for the slip", "diagnose", rules, clues) : null;
  if (diagnosis) process.exitCode = EXIT.no;
  if (diagnosis && !secret)
    return json ? printJson({ rows: [], remaining: 0, ...diagnosis }) : print(...drawDiagnosis(rules, diagnosis));
  if (graded instanceof InputError) throw graded;
  if (json) return printJson({ ...graded, misScored, repairs: diagnosis?.repairs });
  if (misScored)
    print(
      ...(corrected
        ? [...drawMisScores(rules, clues, misScored), "", "With the right feedback:"]
        : ["Every row was scored correctly."]),
    );
  print(...drawReview(rules, graded));
}

async function typedGame(typed: readonly string[], options: Options): Promise<Subject> {
  if (options.game !== undefined)
    throw new InputError("--game and clues each say what to review, so give one of them.");
  const { rules, clues, isPuzzle } = await loadClues(typed, options);
  if (clues.length === 0) throw new InputError("There are no rows to review.");
  const given = isPuzzle ? await runTask("Reviewing", "puzzleRowsIn", rules, clues) : 0;
  if (given === clues.length)
    throw new InputError("These are a puzzle's own rows, so there is no guess to grade; hint --explain solves it.");
  const win = clues.findIndex(isWin) + 1;
  if (win > 0 && win < clues.length) printError(`Row ${win} won the game, so the rows after it are not graded.`);
  return { rules, clues, hard: options.hard, given };
}

async function pastGame(options: Options): Promise<Subject> {
  const [option] = optionsGiven(options, [...RULE_CHOICES, "hard"]);
  if (option)
    throw new InputError(["A past game is reviewed under its own rules, so ", option, " needs clues to go with."]);

  const record = pastGames(await (await import("../record.ts")).loadRecord());
  const session = record.find(({ id }) => options.game === undefined || id === options.game);
  if (session)
    return { rules: session.game.rules, clues: cluesOf(session), hard: session.hard, given: session.given.length };
  if (options.game !== undefined)
    throw new InputError(`No game has the id ${quote(options.game)}; mastermind stats --list shows them.`);
  throw new InputError("No game has been finished yet; play one, or give rows such as 0011=1,0.");
}
