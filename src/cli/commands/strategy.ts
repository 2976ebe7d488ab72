import { locating } from "../../game/errors.ts";
import { parseCode } from "../../game/notation/code.ts";
import { counted } from "../../game/phrases.ts";
import { makeRules, type RuleOptions } from "../../game/rules.ts";
import { guessAt, strategyFileText } from "../../solver/strategy/packed-tree.ts";
import type { Strategy } from "../../solver/strategy/strategy.ts";
import { checkStrategyOptions, type StrategyOptions } from "../../solver/strategy/strategy.ts";
import { checkWritable, writeParts } from "../files.ts";
import { drawCode } from "../terminal/board.ts";
import { EXIT, print, printJson, prose } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { drawTally } from "../terminal/reports.ts";
import { buildOnThreads } from "../threads/parallel.ts";

type Options = RuleOptions &
  Omit<StrategyOptions, "first"> & { first?: string; threads?: number; out?: string; json?: boolean };

export async function strategyCommand({ first: firstText, threads, out, json, ...options }: Options): Promise<void> {
  const rules = makeRules(options);
  const first = firstText === undefined ? undefined : locating("--first", () => parseCode(rules, firstText));
  const wanted = { ...options, first };
  checkStrategyOptions(rules, wanted);
  if (out !== undefined) checkWritable(out);
  const strategy = await buildOnThreads(rules, wanted, threads);
  if (!strategy) {
    process.exitCode = EXIT.no;
    const text = `No strategy under these flags finds every secret within ${counted(options.maxGuesses ?? 0, "guess", "guesses")}; the search proves it.`;
    return json ? printJson({ possible: false, total: null, proven: true, text }) : print(prose(text));
  }
  const { tree, ...figures } = strategy;
  try {
    if (out !== undefined) await withProgress("Writing", () => writeParts(out, () => strategyFileText(tree)));
  } finally {
    // The figures may have taken hours, so they are printed even if the tree could not be written.
    if (json) printJson({ ...figures, first: guessAt(tree, 0) });
    else print(`First  ${drawCode(rules, guessAt(tree, 0))}`, ...drawFigures(figures));
  }
}

function drawFigures(figures: Omit<Strategy, "tree">): string[] {
  const { proven, lowerBound } = figures;
  return [
    ...drawTally(figures),
    ...(proven ? [prose("Proven: no strategy under these flags has a lower total.")] : []),
    ...(lowerBound === undefined ? [] : [prose(`Not proven best; no strategy has a total below ${lowerBound}.`)]),
  ];
}
