// PowerShell drops a bare "--", so another program's command must be recognized without it.

import { existsSync } from "node:fs";
import which from "which";
import { InputError } from "../../game/errors.ts";
import { at } from "../../game/lists.ts";

/** Unknown flags after a program's name are that program's. One before it is a mistake. */
export function checkCommandStart([first = ""]: readonly string[]): void {
  if (first.startsWith("-")) throw new InputError(`error: unknown option '${first}'. Add --help to see the flags.`);
}

/** In `--each a.py b.py python3`, the files end where a program on the PATH begins. */
export function splitEach(
  each: readonly string[],
  command: readonly string[],
): [files: readonly string[], command: readonly string[]] {
  const end = each.findIndex((word) => !existsSync(word));
  const isCommand =
    end > 0 && (command[0] ?? "-").startsWith("-") && which.sync(at(each, end), { nothrow: true }) !== null;
  return isCommand ? [each.slice(0, end), [...each.slice(end), ...command]] : [each, command];
}
