// The counts that rows give, alone and combined. As in Minesweeper, most reasoning is arithmetic on these.
import { sum } from "../../game/lists.ts";
import type { Clue } from "../../game/rows.ts";
import type { Claim, Claims } from "./claims.ts";

/** A clue with its number, from 1. */
export interface NumberedClue extends Clue {
  readonly row: number;
}

/** Of the `plus` claims, `total` more hold than of the `minus` claims. */
export interface Equation {
  /**
   * row: one row's count. code: the code has as many pegs as slots. difference: the first row's count less the others'.
   * remainder: the code's count less that of the rows.
   */
  readonly form: "row" | "code" | "difference" | "remainder";
  /** It counts blacks, or key pegs of both kinds. */
  readonly keys: "black" | "all";
  readonly counts: readonly RowCount[];
  readonly plus: readonly Claim[];
  readonly minus: readonly Claim[];
  readonly total: number;
}

/** Exactly `total` of a row's claims hold. */
export interface RowCount {
  readonly row: number;
  readonly claims: readonly Claim[];
  /** The same by slot, with none for a peg that can earn nothing. */
  readonly bySlot: readonly (Claim | undefined)[];
  /** Some of those pegs are not blanks, but repeats. */
  readonly hasIdleRepeat: boolean;
  readonly total: number;
}

/** Only the latest rows are combined, which bounds the work on a long game. */
const MOST_COMBINED = { pairs: 30, triples: 12 };
/** Rows that differ in more claims than this are too unlike for a reader to compare. */
const WIDEST_DIFFERENCE = 8;

export function equationsOf(claims: Claims, clues: readonly NumberedClue[]): Equation[] {
  const { pegs } = claims.board;
  const code = claims.copies.flat();
  const countOf = ({ row, guess }: NumberedClue, bySlot: RowCount["bySlot"], total: number): RowCount => ({
    row,
    claims: bySlot.filter((claim) => claim !== undefined),
    bySlot,
    hasIdleRepeat: guess.some((color, slot) => !bySlot[slot] && claims.copies[color]),
    total,
  });
  // Marks say all that their counts do, and more plainly.
  const counted = clues.filter(({ marks }) => !marks);
  const blacks = counted.map((clue) => countOf(clue, claims.slotsOf(clue.guess), clue.black));
  const all = counted.flatMap((clue) => {
    const white = whitesOf(clue);
    return white === null ? [] : [countOf(clue, claims.copiesOf(clue.guess), clue.black + white)];
  });
  const remainder = (counts: readonly RowCount[]): Equation => ({
    form: "remainder",
    keys: "all",
    counts,
    plus: code.filter((claim) => timesIn(counts, claim) === 0),
    minus: code.filter((claim) => timesIn(counts, claim) === 2),
    total: pegs - totalOf(counts),
  });
  const pairs = pairsOf(all.slice(-MOST_COMBINED.pairs));
  const recent = all.slice(-MOST_COMBINED.triples);
  const apart = pairsOf(recent).filter(areApart);
  const triples = apart.flatMap((pair) =>
    recent.filter((third) => !pair.includes(third)).map((third) => [...pair, third]),
  );
  return [
    ...all.map((count) => rowEquation("all", count)),
    ...blacks.map((count) => rowEquation("black", count)),
    { form: "code", keys: "all", counts: [], plus: code, minus: [], total: pegs },
    ...all.slice(-MOST_COMBINED.pairs).map((count) => remainder([count])),
    ...pairs.flatMap(([first, second]) => difference("all", second, [first])),
    ...pairsOf(blacks.slice(-MOST_COMBINED.pairs)).flatMap(([first, second]) => difference("black", second, [first])),
    ...pairs.filter((pair) => recent.includes(pair[0]) || areApart(pair)).map(remainder),
    ...triples.filter((counts) => areApart(counts) && isInOrder(counts)).map(remainder),
    ...apart.flatMap((pair) => recent.flatMap((third) => (pair.includes(third) ? [] : difference("all", third, pair)))),
  ];
}

/** A row of one color can earn no white, so its whites are known even where the clue does not give them. */
export function whitesOf({ guess, white }: Clue): number | null {
  return white ?? (guess.every((color) => color === guess[0]) ? 0 : null);
}

export function totalOf(counts: readonly RowCount[]): number {
  return sum(counts.map(({ total }) => total));
}

function rowEquation(keys: Equation["keys"], count: RowCount): Equation {
  return { form: "row", keys, counts: [count], plus: count.claims, minus: [], total: count.total };
}

/** None unless the row has something in common with each of the others, for only then does anything cancel. */
function difference(keys: Equation["keys"], count: RowCount, others: readonly RowCount[]): Equation[] {
  const plus = count.claims.filter((claim) => timesIn(others, claim) === 0);
  const minus = others.flatMap(({ claims }) => claims.filter((claim) => !count.claims.includes(claim)));
  const width = plus.length + minus.length;
  if (width === 0 || width > WIDEST_DIFFERENCE || others.some((other) => areApart([count, other]))) return [];
  return [{ form: "difference", keys, counts: [count, ...others], plus, minus, total: count.total - totalOf(others) }];
}

function timesIn(counts: readonly RowCount[], claim: Claim): number {
  return counts.filter(({ claims }) => claims.includes(claim)).length;
}

function areApart(counts: readonly RowCount[]): boolean {
  return counts.every(({ claims }) => claims.every((claim) => timesIn(counts, claim) === 1));
}

function isInOrder(counts: readonly RowCount[]): boolean {
  return counts.every(({ row }, index) => row > (counts[index - 1]?.row ?? 0));
}

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((second, index) => items.slice(0, index).map((first): [T, T] => [first, second]));
}
