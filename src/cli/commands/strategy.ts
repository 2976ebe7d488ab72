import { resolve } from "node:path";
import { parseClue } from "../../clues/clue.ts";
import { LIMITS } from "../../game/code.ts";
import { checkRange, InputError, locating } from "../../game/errors.ts";
import { at } from "../../game/lists.ts";
import { formatCode, parseCode } from "../../game/notation/code.ts";
import { makeRules, type RuleOptions, type Rules } from "../../game/rules.ts";
import { boardKey } from "../../game/variant.ts";
import { visitInOrder } from "../../solver/fitting/ordered.ts";
import { pathOf } from "../../solver/proof/ledger.ts";
import { SEARCH_VERSION } from "../../solver/search/transposition-table.ts";
import type { Method } from "../../solver/strategy/methods.ts";
import { guessAt, type PackedTree, strategyFileText } from "../../solver/strategy/packed-tree.ts";
import { checkStrategyOptions, type PackedStrategy, type StrategyOptions } from "../../solver/strategy/strategy.ts";
import { tallyOf } from "../../solver/strategy/tally.ts";
import { counted } from "../../words/en/grammar.ts";
import { checkWritable, printParts, writeParts } from "../files.ts";
import { outliveHangUp } from "../process.ts";
import { drawCode } from "../terminal/board.ts";
import { EXIT, formatJson, print, printAside, printError, printJson, printRemark, prose } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { drawTally } from "../terminal/reports.ts";
import { drawTallyTable, type NamedTally, TALLY_KEY } from "../terminal/tally-table.ts";
import { buildOnThreads } from "../threads/parallel.ts";
import { treeAsDot, treeAsText } from "../tree-text.ts";

interface Options extends RuleOptions, Omit<StrategyOptions, "first" | "method" | "clues"> {
  readonly method: readonly Method[];
  readonly first?: string;
  readonly threads?: number;
  readonly checkpoint?: string;
  readonly out?: string;
  readonly format?: keyof typeof WRITERS;
  readonly depth?: number;
  readonly json?: boolean;
}

const WRITERS = { json: (_: Rules, tree: PackedTree) => strategyFileText(tree), text: treeAsText, dot: treeAsDot };

export async function strategyCommand(typed: readonly string[], options: Options): Promise<void> {
  outliveHangUp();
  const rules = makeRules(options);
  const { method: methods, first: firstText, consistent, maxGuesses, below, width, format, depth } = options;
  const first =
    firstText === undefined
      ? undefined
      : locating({ kind: "option", option: "first" }, () => parseCode(rules, firstText));
  const clues = typed.map((clue, index) => locating({ kind: "clue", number: index + 1 }, () => parseClue(rules, clue)));
  // Of several methods, an option goes to the one that takes it. If none does, the check below says so.
  const takes = (method: Method, owner: Method): boolean => method === owner || !methods.includes(owner);
  const wanted = methods.map((method) => ({
    method,
    clues,
    below: takes(method, "optimal") ? below : undefined,
    first,
    consistent,
    maxGuesses: takes(method, "optimal") ? maxGuesses : undefined,
    width: takes(method, "search") ? width : undefined,
  }));
  for (const some of wanted) checkStrategyOptions(rules, some);
  if (depth !== undefined) {
    if ((format ?? "json") === "json")
      throw new InputError("--depth goes only with --format text or dot, since a strategy file is whole.");
    checkRange("depth", depth, 1, LIMITS.turns.max);
  }
  if (options.turns !== undefined) printError("--turns plays no part in a strategy; --max-guesses sets a limit.");
  const out = options.out ?? (format && "-");
  // Seen here, before any thread or checkpoint is started.
  const fitsNone = visitInOrder(rules, clues, () => false);
  if (fitsNone) {
    printRemark({ kind: "nothing-fits" });
    process.exitCode = EXIT.no;
    return;
  }
  if (wanted.length === 1) return buildOne(rules, at(wanted, 0), out, options);
  if (out !== undefined) throw new InputError("--out and --format write one tree, so give one method with them.");
  if (options.checkpoint !== undefined)
    throw new InputError("--checkpoint saves one search, so give one method with it.");
  return compare(rules, wanted, options);
}

async function buildOne(
  rules: Rules,
  wanted: StrategyOptions,
  out: string | undefined,
  options: Options,
): Promise<void> {
  const { format = "json", depth, threads, json, checkpoint } = options;
  if (out !== undefined && out !== "-") checkWritable(out);
  if (out !== undefined && checkpoint !== undefined && resolve(out) === resolve(checkpoint))
    throw new InputError("--out and --checkpoint need a file each.");
  const strategy = await buildOnThreads(rules, wanted, threads, checkpoint);
  if (!strategy) process.exitCode = EXIT.no;
  const parts = strategy && WRITERS[format](rules, strategy.tree, depth);
  try {
    if (parts && out === "-") await printParts(parts);
    else if (parts && out !== undefined) await withProgress("Writing", () => writeParts(out, parts));
  } finally {
    // The figures may have taken hours, so they are printed even if the tree could not be written.
    const lines = json
      ? [formatJson({ ...figuresOf(wanted, strategy), job: jobOf(rules, wanted) })]
      : drawFigures(rules, wanted, strategy);
    (out === "-" ? printAside : print)(...lines);
  }
}

async function compare(rules: Rules, wanted: readonly StrategyOptions[], { threads, json }: Options): Promise<void> {
  const figures: object[] = [];
  const tallies: NamedTally[] = [];
  const notes: string[] = [];
  for (const some of wanted) {
    const strategy = await buildOnThreads(rules, some, threads);
    figures.push({ method: some.method, ...figuresOf(some, strategy) });
    notes.push(...notesOn(some, strategy).map((note) => prose(`${some.method}: ${note}`)));
    if (!strategy) process.exitCode = EXIT.no;
    else
      tallies.push([
        `${some.method.padEnd(Math.max(...wanted.map(({ method }) => method.length)))}  ${formatCode(rules, guessAt(strategy.tree, 0))}`,
        tallyOf(strategy.histogram),
      ]);
  }
  if (json) printJson({ methods: figures });
  else print(...drawTallyTable(tallies), prose(`Each method is shown with its first guess. ${TALLY_KEY}`), ...notes);
}

function figuresOf(wanted: StrategyOptions, strategy: PackedStrategy | null): object {
  if (!strategy)
    return { possible: false, total: null, bound: wanted.below, proven: true, text: notesOn(wanted, null)[0] };
  const { tree, ...figures } = strategy;
  return { ...figures, first: guessAt(tree, 0) };
}

/** What `proof fold` needs to know of a result, where the options are those of a job. */
function jobOf(
  rules: Rules,
  { method, clues = [], first, consistent, maxGuesses }: StrategyOptions,
): object | undefined {
  if (method !== "optimal" || clues.length === 0 || consistent || maxGuesses) return undefined;
  const seconds = Math.round(performance.now() / 100) / 10;
  return { search: SEARCH_VERSION, rules: boardKey(rules), path: pathOf({ clues, first }), seconds };
}

function drawFigures(rules: Rules, wanted: StrategyOptions, strategy: PackedStrategy | null): string[] {
  const figures = strategy ? [`First  ${drawCode(rules, guessAt(strategy.tree, 0))}`, ...drawTally(strategy)] : [];
  return [...figures, ...notesOn(wanted, strategy).map((note) => prose(note))];
}

function notesOn({ maxGuesses, below }: StrategyOptions, strategy: PackedStrategy | null): string[] {
  const guesses = (count: number): string => counted(count, "guess", "guesses");
  if (!strategy && below !== undefined)
    return [`No strategy under these flags has a total below ${below}; the search proves it.`];
  if (!strategy)
    return [
      `No strategy under these flags finds every secret within ${guesses(Number(maxGuesses))}; the search proves it.`,
    ];
  const { proven, lowerBound, worst } = strategy;
  if (maxGuesses === "fewest")
    return [
      `Proven: every secret can be found within ${guesses(worst)} and no fewer, and no strategy that does so has a lower total.`,
    ];
  if (proven) return ["Proven: no strategy under these flags has a lower total."];
  return lowerBound === undefined ? [] : [`Not proven best; no strategy has a total below ${lowerBound}.`];
}
