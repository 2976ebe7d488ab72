import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, variantPositions } from "../../../test/support/arbitraries.ts";
import { naiveCells, naiveFitting, naiveGuesses } from "../../../test/support/oracle.ts";
import { sum } from "../../game/lists.ts";
import { variantOf } from "../../game/variant.ts";
import { indexes, indexOfCode, listAll } from "../code-list.ts";
import { SearchContext } from "../search/context.ts";
import { LARGEST_CELL, LIKELY_COST, MOST_PARTS, weightOf } from "./measures.ts";
import { sortByMultiset } from "./multisets.ts";

const SIZES = [
  [4, 3],
  [4, 4],
  [5, 3],
  [4, 5],
  [7, 2],
];

test("a multiset's bound rules out no guess that rating them all would keep", () => {
  let checked = 0;
  forAll(
    fc.tuple(variantPositions(SIZES, 1, 2), fc.integer({ min: 1, max: 40 })),
    ([position, slack]) => {
      const rules = { ...position.rules, feedback: "counts" };
      const clues = position.clues.map(({ guess, black, white }) => ({ guess, black, white }));
      const secrets = naiveFitting(rules, clues).slice(0, 60);
      const list = listAll(variantOf(rules), "guesses");
      const codes = Int32Array.from(secrets, (secret) => indexOfCode(list, secret));
      if (secrets.length < 2 || !sortByMultiset(list, codes)) return;
      checked++;
      const rated = naiveGuesses(rules).map((guess, index) => ({
        index,
        sizes: [...naiveCells(secrets, guess).values()].map(({ length }) => length),
        wins: Number(codes.includes(index)),
      }));
      const merit = Math.max(...rated.map(({ sizes, wins }) => sizes.length + wins));
      const largest = ({ sizes, wins }) => 2 * Math.max(...sizes) - wins;
      const context = new SearchContext(list, codes);
      const { kernel } = context;
      const { cell, dead } = context.root([]);
      for (const floor of [0, merit - 1, merit + 1])
        expect(kernel.byMultiset.bestMerit(cell, dead, floor, cell.size + 1)).toBe(Math.max(floor, merit));
      expect(kernel.byMultiset.minimax(cell, dead, 0)).toBe(rated.toSorted((a, b) => largest(a) - largest(b))[0].index);
      for (const measure of [MOST_PARTS, LIKELY_COST]) {
        const ratings = rated.map(
          ({ sizes, wins }) => sum(sizes.map((size) => weightOf(measure, size))) - wins * measure.winBonus,
        );
        const cutoff = Math.min(...ratings) + slack;
        const kept = [...ratings.keys()].filter((guess) => ratings[guess] < cutoff);
        kept.sort((a, b) => ratings[a] - ratings[b]);
        const ranking = { guesses: kept, ratings: kept.map((guess) => ratings[guess]) };
        expect(kernel.byMultiset.rank(cell, 0, 0, measure, slack)).toEqual(ranking);
        expect(kernel.byMultiset.rank(cell, 0, 0, measure, undefined, cutoff)).toEqual(ranking);
      }
    },
    30,
  );
  expect(checked).toBeGreaterThan(8);
});

test("groups too large to count in a byte give the same minimax guess", () => {
  const list = listAll(variantOf({ pegs: 5, colors: 5, repeats: true }), "guesses");
  const secrets = indexes(list.size).filter((code) => code % 7 > 1);
  const context = new SearchContext(list, secrets);
  const { kernel } = context;
  const { cell } = context.root([]);
  expect(kernel.byMultiset.minimax(cell, 0, 0)).toBe(
    kernel.bestRated(kernel.scratchBatch(indexes(list.size)), cell, LARGEST_CELL),
  );
});
