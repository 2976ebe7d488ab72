import type { Board, Color } from "../game/code.ts";
import { sum } from "../game/lists.ts";
import { secretColors } from "../game/variant.ts";
import type { GradedRow, Habit } from "./review-result.ts";
import { isAtFault, SLIGHT } from "./review-result.ts";

/** With fewer codes left than this, changing one peg may well be the way to tell them apart. */
const MANY_CODES = 10;

/** Each says whether a row shows the habit, in a way that the best guess does not. */
const SIGNS: Record<Habit["kind"], (row: GradedRow, earlier: readonly GradedRow[], board: Board) => boolean> = {
  "one-color": ({ guess, best }) => new Set(guess).size === 1 && new Set(best.guess).size > 1,
  retesting({ guess, best, verdict }, earlier, board) {
    const last = earlier.at(-1);
    const isOut = (color: Color): boolean =>
      color < secretColors(board) && last?.after != null && last.slots.every((colors) => !colors.includes(color));
    return verdict === "nothing-new" || guess.filter(isOut).length > best.guess.filter(isOut).length;
  },
  "small-changes": ({ guess, estimates }, earlier) =>
    estimates.before >= MANY_CODES &&
    guess.length > 2 &&
    earlier.at(-1)?.guess.filter((color, slot) => color !== guess[slot]).length === 1,
  "ruled-out": ({ contradicts, splits }) => contradicts !== null && splits.best.canWin,
  "poor-split": ({ splits: { played, best }, after }) =>
    after !== 1 && (played.largest > best.largest || played.groups < best.groups),
};

/** A row counts toward the first habit that explains it, so that no loss is blamed twice. */
export function habitsOf(board: Board, rows: readonly GradedRow[], fewestRows: number): Habit[] {
  const habits: Habit[] = [];
  let unexplained = rows.filter((row) => row.skillLost >= SLIGHT && isAtFault(row));
  for (const kind of Object.keys(SIGNS) as Habit["kind"][]) {
    const showing = unexplained.filter((row) => SIGNS[kind](row, rows.slice(0, rows.indexOf(row)), board));
    if (showing.length < fewestRows) continue;
    habits.push({ kind, rows: showing.map(({ row }) => row), cost: sum(showing.map(({ skillLost }) => skillLost)) });
    unexplained = unexplained.filter((row) => !showing.includes(row));
  }
  return habits.sort((a, b) => b.cost - a.cost);
}
