import { type MisScore, repairInWords } from "../../coach/corrections.ts";
import type { Diagnosis } from "../../coach/repair.ts";
import { at } from "../../game/lists.ts";
import { counted } from "../../game/phrases.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { hanging, prose } from "./output.ts";
import { drawPegVerdicts } from "./reports.ts";

const SHOWN_REPAIRS = 8;

export function drawDiagnosis({ text, repairs }: Diagnosis, inFull = false): string[] {
  const shown = repairs
    .slice(0, inFull ? undefined : SHOWN_REPAIRS)
    .map((repair, index) => hanging(`  ${index + 1}. `, repairInWords(repair)));
  const more = repairs.length - shown.length;
  return [prose(text), ...shown, ...(more > 0 ? [`  …and ${counted(more, "less likely correction")}.`] : [])];
}

export function drawMisScores(rules: Rules, clues: readonly Clue[], misScores: readonly MisScore[]): string[] {
  return misScores.flatMap(({ row, text, pegs }) => [
    prose(text),
    ...drawPegVerdicts(rules, at(clues, row - 1).guess, pegs),
  ]);
}
