import { sameBoard } from "../../game/code.ts";
import { InputError } from "../../game/errors.ts";
import { formatCode } from "../../game/notation/code.ts";
import { makeRules, presets, type RuleOptions } from "../../game/rules.ts";
import { optionsGiven } from "../../session/choices.ts";
import { describeBoard } from "../../session/describe.ts";
import { parseStrategyFile, replayStrategy } from "../../solver/strategy/verify.ts";
import { readText } from "../files.ts";
import { interruptible } from "../process.ts";
import { EXIT, print, printJson, prose, withFlags } from "../terminal/output.ts";
import { drawTally } from "../terminal/reports.ts";

const LARGEST_FILE = 256 * 2 ** 20;

export async function verifyCommand(path: string, options: RuleOptions & { json?: boolean }): Promise<void> {
  const text = await readText(path, LARGEST_FILE, "A strategy file may be at most 256 MiB, and this one is larger.");
  const file = interruptible(() => parseStrategyFile(text));
  const { pegs, colors, repeats } = file.rules;
  // The file has the board. Flags choose how its codes are written, and must agree with it.
  const preset = Object.entries(presets).find(([, rules]) => sameBoard(rules, file.rules))?.[0];
  const rules = makeRules(options.preset === undefined ? { preset, pegs, colors, repeats, ...options } : options);
  if (!sameBoard(rules, file.rules)) {
    const flags = optionsGiven(options, ["preset", "pegs", "colors", "repeats"])
      .map((option) => withFlags({ parts: [option] }))
      .join(" and ");
    throw new InputError(`The file is for ${describeBoard(file.rules)}, which disagrees with ${flags}.`);
  }
  const result = interruptible(() => replayStrategy(file));
  if (!result.ok) process.exitCode = EXIT.no;
  if (options.json) printJson(result);
  else if (result.ok) print("The strategy finds every secret.", ...drawTally(result));
  else
    print(
      prose(
        `The strategy never finds ${formatCode(rules, result.missed)}: it has no guess after the feedback ${result.path.join(" then ")}.`,
      ),
    );
}
