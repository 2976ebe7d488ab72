// The JSON that `solve`, `review` and `puzzle` print, whose colors are indexes; or a row or a game on each line.

import { InputError, locating } from "../game/errors.ts";
import { groupBy } from "../game/lists.ts";
import { parseGuess } from "../game/notation/code.ts";
import { checkClueCount } from "../game/notation/text-input.ts";
import type { Clue } from "../game/rows.ts";
import { checkClues, plainFeedback } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import type { FoundRow } from "./rows.ts";

type Fields = Readonly<Record<string, unknown>>;

/** Each game's rows. Undefined unless the text is JSON, or sets out to be. */
export function parseClueJson(text: string): { games: readonly Fields[][]; isPuzzle: boolean } | undefined {
  if (!/^(\{|\[\s*\{)/.test(text.trimStart().slice(0, 200))) return undefined;
  let values: Fields[];
  try {
    values = JSON.parse(`[${text.replace(/\}\s*\n\s*\{/g, "},{")}]`)
      .flat()
      .map(Object);
  } catch {
    throw new InputError({ kind: "json-damaged" });
  }
  const lists = values.some((value) => "guess" in value && !("rows" in value))
    ? [values]
    : values.map(({ rows, clues }) => rows ?? clues);
  if (!lists.every(Array.isArray)) throw new InputError({ kind: "json-without-rows" });
  checkClueCount(lists.flat().length);
  return {
    games: lists.flatMap((rows) => [
      ...groupBy<Fields, string>(rows.map(Object), ({ game, player }) => JSON.stringify([game, player])).values(),
    ]),
    isPuzzle: values.some((value) => "clues" in value && "solution" in value),
  };
}

export function rowsOfJson(rules: Rules, rows: readonly Fields[]): FoundRow[] {
  return rows.map((fields, index) => {
    const place = { kind: "json-row", number: index + 1 } as const;
    return locating(place, () => {
      const { guess, black, white, row = index + 1 } = fields;
      if (typeof black !== "number" || (typeof white !== "number" && white !== null))
        throw new InputError({ kind: "json-row-incomplete" });
      if (row !== index + 1) throw new InputError({ kind: "json-rows-missing" });
      const clue = { ...fields, guess: typeof guess === "string" ? parseGuess(rules, guess) : guess } as Clue;
      checkClues(rules, [clue]);
      return { place, guess: clue.guess, words: "", feedback: plainFeedback(clue) };
    });
  });
}
