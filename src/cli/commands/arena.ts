import { countCodes } from "../../game/code.ts";
import { checkRange } from "../../game/errors.ts";
import { range } from "../../game/lists.ts";
import { formatCode } from "../../game/notation/code.ts";
import { seededRandom } from "../../game/random.ts";
import { makeRules, type RuleOptions, type Rules } from "../../game/rules.ts";
import { boardOf } from "../../game/variant.ts";
import { perfectMean } from "../../solver/hint/book.ts";
import { tallyOf } from "../../solver/strategy/tally.ts";
import { counted, formatCount } from "../../words/en/grammar.ts";
import { words } from "../../words/index.ts";
import { reviewWithText } from "../../words/with-text.ts";
import { adviceOn } from "../arena/advice.ts";
import { Bot } from "../arena/bot.ts";
import { type BotGame, drawSecrets, MOST_GUESSES, playAll, type Results } from "../arena/games.ts";
import type { Habits } from "../arena/guess-reader.ts";
import { parseTimeout } from "../child/child.ts";
import { checkCommandStart } from "../child/command.ts";
import { drawBoard } from "../terminal/board.ts";
import { EXIT, print, printAside, printError, printJson, prose } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { drawReview } from "../terminal/review.ts";
import { drawTallyTable, type NamedTally, TALLY_KEY } from "../terminal/tally-table.ts";
import { mainPool, runTask } from "../threads/tasks.ts";
import { overTurns } from "../turn-limit.ts";

interface Options extends RuleOptions, Habits {
  readonly timeout: string;
  readonly sample?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

const MOST_PLAYED_WHOLE = 50_000;
const USUAL_SAMPLE = 1000;
const LARGEST_SAMPLE = 2 ** 20;
/** In the search's units of work: about a second for each method. */
const QUICK = { knuth: 1.2e10, optimal: 2e9 };
/** Of a longer game, only so many rows are shown. */
const MOST_SHOWN = 12;

export async function arenaCommand(command: readonly string[], options: Options): Promise<void> {
  checkCommandStart(command);
  const board = boardOf(makeRules(options));
  // Codes are shown as the bot writes them.
  const rules = makeRules({
    ...board,
    labels: range(board.colors).map((color) => `${color + (options.fromOne ? 1 : 0)}`),
  });
  const codes = countCodes(rules);
  const { sample = codes > MOST_PLAYED_WHOLE ? USUAL_SAMPLE : codes, seed = "arena", json } = options;
  checkRange("sample", sample, 1, LARGEST_SAMPLE);
  const secrets = drawSecrets(rules, Math.min(sample, codes), seededRandom(seed));
  const bot = new Bot(command, rules, parseTimeout(options.timeout), options);
  const comparing = new AbortController();
  const methods = methodsOn(rules, comparing.signal);
  methods.catch(() => {});
  const results = await withProgress("Playing", (report) => playAll(rules, bot, secrets, report)).catch(
    (error: unknown) => {
      comparing.abort();
      throw error;
    },
  );
  const { worst, histogram, inconsistent } = results;
  if (results.fault || results.firstMissed || !worst) {
    comparing.abort();
    return reportFailure(rules, results, secrets.length, options);
  }
  const tally = tallyOf(histogram);
  const others = await withProgress("Comparing", () => methods);
  const review = await runTask("Reviewing", "review", rules, worst.rows, {});
  const tooLong = overTurns(tally, options.turns);
  if (tooLong) {
    printError(tooLong);
    process.exitCode = EXIT.no;
  }
  if (json)
    return printJson({
      ok: !tooLong,
      text: tooLong,
      ...tally,
      isSample: secrets.length < codes,
      inconsistent,
      ...others,
      worstGame: { ...worst, review: reviewWithText(words, rules, review) },
    });
  const played = secrets.length < codes ? `a sample of ${counted(secrets.length, "secret")}, of` : "all";
  const named = Object.entries({ bot: tally, Knuth: others.knuth, perfect: others.perfect });
  const hidden = review.rows.length - MOST_SHOWN;
  print(
    prose(
      `The bot found ${played} ${formatCount(codes)}${secrets.length < codes ? "" : " secrets"}: ${words.play.describeBoard(rules)}.`,
    ),
    ...drawTallyTable(named.flatMap(([name, some]): NamedTally[] => (some ? [[name, some]] : []))),
    prose(TALLY_KEY),
    prose(describeInconsistent(results)),
    "",
    prose(
      `Its worst game took ${counted(worst.rows.length, "guess", "guesses")}, against ${formatCode(rules, worst.secret)}.${hidden > 0 ? ` These are its first ${MOST_SHOWN} rows; --json has them all.` : ""}`,
    ),
    ...drawReview(rules, { ...review, rows: review.rows.slice(0, MOST_SHOWN) }),
  );
}

function describeInconsistent({ inconsistent, guesses }: Results): string {
  if (inconsistent === 0) return "It never guessed against its own feedback.";
  return `It guessed against its own feedback in ${formatCount(inconsistent)} of ${counted(guesses, "guess", "guesses")}: earlier rows had ruled those codes out. Knuth's method does that on purpose, now and then; if yours should not, check its scoring.`;
}

type Figures = NamedTally[1] | undefined;

/** Knuth's method and perfect play, over every secret, where they are quick to work out or the book has the total. */
async function methodsOn(rules: Rules, signal: AbortSignal): Promise<{ knuth: Figures; perfect: Figures }> {
  const knuth = await mainPool.run("tallyWithin", [rules, "knuth", QUICK.knuth], { signal });
  const searched = knuth && (await mainPool.run("tallyWithin", [rules, "optimal", QUICK.optimal], { signal }));
  const [codes, mean] = [countCodes(rules), perfectMean(rules)];
  return { knuth, perfect: searched ?? (mean ? { codes, total: Math.round(mean * codes), mean } : undefined) };
}

function reportFailure(rules: Rules, results: Results, games: number, options: Options): void {
  const { fault, missed, firstMissed, histogram, inconsistent } = results;
  process.exitCode = EXIT.no;
  const game = fault?.game ?? firstMissed;
  const cause = fault
    ? `In game ${formatCount(fault.game.number)} of ${formatCount(games)}, the bot ${fault.cause.message}.`
    : `The bot missed ${formatCount(missed)} of ${counted(games, "secret")} in ${MOST_GUESSES} guesses, the first in game ${formatCount(game?.number ?? 0)}.`;
  const text = [cause, ...adviceOn(results, options)].join(" ");
  printError(text);
  if (game) printAside(...drawGame(rules, game));
  if (inconsistent > 0) printError(describeInconsistent(results));
  if (options.json)
    printJson({ ok: false, text, missed, inconsistent, game, won: histogram.length > 0 ? tallyOf(histogram) : null });
}

function drawGame(rules: Rules, { secret, rows }: BotGame): string[] {
  const opening = `The secret was ${formatCode(rules, secret)}, and`;
  if (rows.length === 0) return [`${opening} no row had been played.`];
  const which =
    rows.length > MOST_SHOWN
      ? `these are the first ${MOST_SHOWN} of its ${rows.length} rows`
      : "this is the game so far";
  return [`${opening} ${which}:`, drawBoard(rules, rows.slice(0, MOST_SHOWN))];
}
