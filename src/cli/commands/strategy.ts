import { locating } from "../../game/errors.ts";
import { parseCode } from "../../game/notation/code.ts";
import { counted } from "../../game/phrases.ts";
import { makeRules, type RuleOptions } from "../../game/rules.ts";
import { checkStrategyOptions, type StrategyOptions } from "../../solver/strategy/strategy.ts";
import { strategyFile } from "../../solver/strategy/verify.ts";
import { checkWritable, writeText } from "../files.ts";
import { drawCode } from "../terminal/board.ts";
import { EXIT, print, printJson, prose } from "../terminal/output.ts";
import { drawTally } from "../terminal/reports.ts";
import { buildOnThreads } from "../threads/pool.ts";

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
  if (out !== undefined) await writeText(out, `${JSON.stringify(strategyFile(rules, tree))}\n`);
  if (json) return printJson({ ...figures, first: tree.guess });
  print(`First  ${drawCode(rules, tree.guess)}`, ...drawTally(figures));
  if (figures.proven) print(prose("Proven: no strategy under these flags has a lower total."));
  if (figures.lowerBound !== undefined)
    print(prose(`Not proven best; no strategy has a total below ${figures.lowerBound}.`));
}
