import type { Proposal } from "../../coach/propose.ts";
import type { Code } from "../../game/code.ts";
import { attempt, checkRange, InputError } from "../../game/errors.ts";
import { at } from "../../game/lists.ts";
import { CLUE_SEPARATOR, parseClue } from "../../game/notation/clue.ts";
import { parseCode } from "../../game/notation/code.ts";
import { parseFeedback, readFeedback } from "../../game/notation/feedback.ts";
import type { Clue } from "../../game/rows.ts";
import { folded, type Rules } from "../../game/rules.ts";

/** What a line typed to the helper asks for. Rows count from 1, and setting the row after the last adds it. */
export type Order =
  | { readonly kind: "quit" }
  | { readonly kind: "help" | "show" | "fixes" | "nothing" }
  | { readonly kind: "play"; readonly guess: Code }
  | { readonly kind: "secret"; readonly secret: Code }
  | { readonly kind: "remove"; readonly row: number }
  | { readonly kind: "set"; readonly row: number; readonly clue: Clue };

export const HELPER_HELP = [
  "  1 2              the feedback: black, then white",
  "  play CODE        you played another guess than mine",
  "  CODE=1,2         a whole row, or a riddle's clue",
  "  edit 2 0,1       correct row 2 (or: edit 2 CODE=0,1)",
  "  undo, undo 2     take back the last row, or row 2",
  "  fix, fix 2       apply a suggested correction",
  "  fixes            list all of those corrections",
  "  secret CODE      check every row against the secret",
  "  rows, help, quit",
];

export function parseOrder(rules: Rules, line: string, rows: readonly Clue[], proposal: Proposal | undefined): Order {
  const text = folded(line).trim();
  const [, word, rest = ""] = /^(quit|help|rows|play|secret|undo|edit|fixes|fix)(?:\s+(.*))?$/s.exec(text) ?? [];
  if (text === "") return { kind: "nothing" };
  if (word === "quit") return { kind: word };
  if (word === "help" || word === "fixes") return { kind: word };
  if ((word === "play" || word === "secret") && rest === "")
    throw new InputError(`Type the code after "${word}", on the same line.`);
  if (word === "rows") return { kind: "show" };
  if (word === "play") return { kind: word, guess: parseCode(rules, rest) };
  if (word === "secret") return { kind: word, secret: parseCode(rules, rest) };
  if (word === "undo") return { kind: "remove", row: rowNumber(rest || String(rows.length), rows) };
  if (word === "edit") {
    const [, number = "", change = ""] = /^(\d*)[\s:]*(.*)$/s.exec(rest) ?? [];
    const row = rowNumber(number, rows);
    if (change === "") throw new InputError(`Give the right feedback too, such as: edit ${row} 0,1.`);
    return { kind: "set", row, clue: clueOrFeedback(rules, change, at(rows, row - 1).guess) };
  }
  if (word === "fix") return fix(rest || "1", rows, proposal);
  // Feedback is what was asked for, so it is the first reading of a line such as BBBB.
  const code = attempt(() => parseCode(rules, text));
  const isCode = !(code instanceof InputError) && !(proposal?.guess && attempt(() => readFeedback(text)));
  if (isCode) return proposal?.guess ? { kind: "play", guess: code } : { kind: "secret", secret: code };
  if (!proposal?.guess && !CLUE_SEPARATOR.test(text))
    throw new InputError("No code fits the rows, so first type fix, edit, undo or the secret.");
  return { kind: "set", row: rows.length + 1, clue: clueOrFeedback(rules, text, proposal?.guess ?? []) };
}

function clueOrFeedback(rules: Rules, text: string, guess: Code): Clue {
  if (CLUE_SEPARATOR.test(text)) return parseClue(rules, text);
  const clue = readFeedback(text) ? undefined : attempt(() => parseClue(rules, text));
  return clue && !(clue instanceof InputError) ? clue : { guess, ...parseFeedback(rules, text) };
}

function rowNumber(text: string, rows: readonly Clue[]): number {
  if (rows.length === 0) throw new InputError("There are no rows yet.");
  if (!/^\d+$/.test(text)) throw new InputError("Give the row's number first, such as: edit 2 0,1.");
  checkRange("The row", Number(text), 1, rows.length);
  return Number(text);
}

function fix(text: string, rows: readonly Clue[], proposal: Proposal | undefined): Order {
  const repairs = proposal && "diagnosis" in proposal ? proposal.diagnosis.repairs : [];
  const repair = repairs[Number(text) - 1];
  if (!repair)
    throw new InputError(
      repairs.length > 0 ? `Choose a correction from 1 to ${repairs.length}.` : "There is no correction to apply.",
    );
  const { row, black, white } = repair;
  return { kind: "set", row, clue: { guess: at(rows, row - 1).guess, black, white } };
}
