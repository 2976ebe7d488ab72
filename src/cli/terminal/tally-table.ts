import { at, range, sum } from "../../game/lists.ts";
import type { Tally } from "../../solver/strategy/tally.ts";
import { screenWidth } from "./output.ts";
import { styled } from "./paint.ts";

/** Where only a total is known, there is no histogram. */
export type NamedTally = readonly [name: string, tally: Pick<Tally, "codes" | "total" | "mean"> & Partial<Tally>];

const GAP = "  ";
const FEWEST_COLUMNS = 6;

/** A line for each way to play, with the secrets won by each guess. Where those do not fit a terminal, the last column takes the rest. */
export function drawTallyTable(tallies: readonly NamedTally[]): string[] {
  const longest = Math.max(...tallies.map(([, { worst = 0 }]) => worst));
  for (let columns = longest; ; columns--) {
    const lines = linesOf(tallies, columns, longest);
    const [heading = "", ...rest] = lines;
    if (!process.stdout.isTTY || columns <= FEWEST_COLUMNS || heading.length <= screenWidth())
      return [styled("bold", heading), ...rest];
  }
}

function linesOf(tallies: readonly NamedTally[], columns: number, longest: number): string[] {
  const guesses = range(columns).map((index) => `${index + 1}${index + 1 === columns && columns < longest ? "+" : ""}`);
  const cells = [
    ["", "secrets", "total", "mean", "worst", ...guesses],
    ...tallies.map(([name, { codes, total, mean, worst = "", histogram = [] }]) => {
      const counts = [
        ...histogram.slice(0, columns - 1),
        ...(histogram.length >= columns ? [sum(histogram.slice(columns - 1))] : []),
      ];
      return [name, codes, total, mean.toFixed(4), worst, ...counts].map(String);
    }),
  ];
  const widths = at(cells, 0).map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  return cells.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(at(widths, 0)) : cell.padStart(at(widths, column))))
      .join(GAP)
      .trimEnd(),
  );
}

export const TALLY_KEY = "The numbered columns count the secrets won with that guess.";
