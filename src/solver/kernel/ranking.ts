/** Guesses with their ratings: the best first, and equals in the order of their batch. */
export interface Ranking {
  readonly guesses: number[];
  readonly ratings: number[];
}

/** A column is below this, so that a rating and a column sort as one number. */
const COLUMNS = 2 ** 21;

/**
 * Sorts the `count` pairs of rating and column in `kept`, less those that are `slack` or more behind the best. With no
 * `batch`, a column is the guess itself.
 */
export function rankKept(kept: Float64Array, count: number, slack: number, batch?: Int32Array): Ranking {
  let best = Number.POSITIVE_INFINITY;
  for (let index = 0; index < count; index++) best = Math.min(best, kept[index * 2]);
  let size = 0;
  for (let index = 0; index < count; index++) {
    const rating = kept[index * 2];
    if (rating >= 2 ** 31) throw new RangeError("A rating does not fit in 32 bits.");
    if (rating - best < slack) kept[size++] = (rating - best) * COLUMNS + kept[index * 2 + 1];
  }
  kept.subarray(0, size).sort();
  const ranking: Ranking = { guesses: [], ratings: [] };
  for (let place = 0; place < size; place++) {
    const column = kept[place] & (COLUMNS - 1);
    ranking.guesses.push(batch ? batch[column] : column);
    ranking.ratings.push((best + (kept[place] - column) / COLUMNS) | 0);
  }
  return ranking;
}
