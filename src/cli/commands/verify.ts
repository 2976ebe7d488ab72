import { formatCode } from "../../game/notation/code.ts";
import type { RuleOptions } from "../../game/rules.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import { otherBoard, readStrategyText } from "../strategy-file.ts";
import { EXIT, print, printJson, prose } from "../terminal/output.ts";
import { drawTally } from "../terminal/reports.ts";
import { runTask } from "../threads/tasks.ts";
import { overTurns } from "../turn-limit.ts";

export async function verifyCommand(
  path: string,
  clues: readonly string[],
  options: RuleOptions & { json?: boolean },
): Promise<void> {
  const text = await readStrategyText(path);
  const { board, rules, result } = await runTask("Replaying", "verify", text, options, clues);
  if (!result) throw otherBoard(board, options);
  const tooLong = result.ok && overTurns(result, options.turns);
  if (!result.ok || tooLong) process.exitCode = EXIT.no;
  if (options.json) printJson(tooLong ? { ...result, ok: false, text: tooLong } : result);
  else if (result.ok) print(tooLong || "The strategy finds every secret.", ...drawTally(result));
  else
    print(
      prose(
        `The strategy never finds ${formatCode(rules, result.missed)}: it has no guess after the feedback ${result.path.map((key) => (feedbackRuleOf(rules).hasMarks ? `"${key}"` : key)).join(" then ")}.`,
      ),
    );
}
