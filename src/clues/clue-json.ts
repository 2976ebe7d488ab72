// The JSON that `solve`, `review` and `puzzle` print, whose colors are indexes.

import { InputError, locating } from "../game/errors.ts";
import { checkClueCount } from "../game/notation/text-input.ts";
import type { Clue } from "../game/rows.ts";
import { checkClues, plainClue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";

/** Undefined unless the text is JSON with rows, or sets out to be. */
export function parseClueJson(text: string): { rows: readonly unknown[]; isPuzzle: boolean } | undefined {
  if (!/^(\{|\[\s*\{)/.test(text.trimStart().slice(0, 200))) return undefined;
  let value: { rows?: unknown; clues?: unknown };
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError({ kind: "json-damaged" });
  }
  const rows = Array.isArray(value) ? value : (value.rows ?? value.clues);
  if (!Array.isArray(rows)) throw new InputError({ kind: "json-without-rows" });
  checkClueCount(rows.length);
  return { rows, isPuzzle: rows === value.clues && "solution" in value };
}

export function cluesOfJson(rules: Rules, rows: readonly unknown[]): Clue[] {
  return rows.map((value, index) =>
    locating({ kind: "json-row", number: index + 1 }, () => {
      const clue = (value ?? {}) as Clue & { row?: unknown };
      const { black, white, row = index + 1 } = clue;
      if (typeof black !== "number" || (typeof white !== "number" && white !== null))
        throw new InputError({ kind: "json-row-incomplete" });
      if (row !== index + 1) throw new InputError({ kind: "json-rows-missing" });
      checkClues(rules, [clue]);
      return plainClue(clue);
    }),
  );
}
