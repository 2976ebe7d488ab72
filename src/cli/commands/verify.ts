import { InputError } from "../../game/errors.ts";
import { formatCode } from "../../game/notation/code.ts";
import { type RuleOptions, rulesAround } from "../../game/rules.ts";
import { feedbackRuleOf, VARIANT_OPTIONS } from "../../game/variant.ts";
import { optionsGiven } from "../../session/choices.ts";
import { describeBoard } from "../../session/describe.ts";
import { readText } from "../files.ts";
import { dieOnSignals } from "../process.ts";
import { EXIT, print, printJson, prose, withFlags } from "../terminal/output.ts";
import { drawTally } from "../terminal/reports.ts";
import { runTask } from "../threads/tasks.ts";

const LARGEST_FILE = 256 * 2 ** 20;

export async function verifyCommand(path: string, options: RuleOptions & { json?: boolean }): Promise<void> {
  dieOnSignals();
  const text = await readText(path, LARGEST_FILE, "A strategy file may be at most 256 MiB, and this one is larger.");
  const { board, result } = await runTask("Replaying", "verify", text, options);
  const rules = rulesAround(board, options);
  if (!result) {
    const flags = optionsGiven(options, ["preset", "pegs", "colors", "repeats", ...VARIANT_OPTIONS])
      .map((option) => withFlags({ parts: [option] }))
      .join(" and ");
    throw new InputError(`The file is for ${describeBoard(board)}, which disagrees with ${flags}.`);
  }
  if (!result.ok) process.exitCode = EXIT.no;
  if (options.json) printJson(result);
  else if (result.ok) print("The strategy finds every secret.", ...drawTally(result));
  else
    print(
      prose(
        `The strategy never finds ${formatCode(rules, result.missed)}: it has no guess after the feedback ${result.path.map((key) => (feedbackRuleOf(rules).hasMarks ? `"${key}"` : key)).join(" then ")}.`,
      ),
    );
}
