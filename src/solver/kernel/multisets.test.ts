import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, variantPositions } from "../../../test/support/arbitraries.ts";
import { naiveCells, naiveFitting, naiveGuesses } from "../../../test/support/oracle.ts";
import { sum } from "../../game/lists.ts";
import { seededRandom } from "../../game/random.ts";
import { score } from "../../game/score.ts";
import { variantOf } from "../../game/variant.ts";
import { indexes, indexOfCode, listAll } from "../code-list.ts";
import { sizeBoundMeasure } from "../search/bounds.ts";
import { SearchContext } from "../search/context.ts";
import { buildStrategy } from "../strategy/strategy.ts";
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
        expect(kernel.byMultiset.bestMerit(cell, floor, cell.size + 1)).toBe(Math.max(floor, merit));
      expect(kernel.minimaxByMultiset(cell, dead, 0)).toBe(rated.toSorted((a, b) => largest(a) - largest(b))[0].index);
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

test("a guess's two-deep rating adds just what its cells' merits fall short by, whatever the cutoff", () => {
  let rises = 0;
  forAll(
    fc.tuple(fc.constantFrom([4, 4], [4, 3], [5, 3], [6, 2], [7, 2]), fc.nat(), fc.integer({ min: 1, max: 6 })),
    ([[pegs, colors], seed, slack]) => {
      const rules = { pegs, colors, repeats: true };
      const [all, random] = [naiveGuesses(rules), seededRandom(`${seed}`)];
      const codes = indexes(all.length).filter(() => random(all.length) < 60);
      const secrets = [...codes].map((code) => all[code]);
      const merits = new Map();
      const meritOf = (set) => {
        if (!merits.has(`${set}`))
          merits.set(`${set}`, Math.max(...all.map((guess) => naiveCells(set, guess).size + set.includes(guess))));
        return merits.get(`${set}`);
      };
      const merit = meritOf(secrets);
      const context = new SearchContext(listAll(variantOf(rules), "guesses"), codes);
      const { byMultiset } = context.kernel;
      const { cell } = context.root([]);
      const measure = sizeBoundMeasure(cell.size, merit, context.feedbacks - 1);
      const bySizes = byMultiset.rank(cell, 0, 0, measure, undefined, undefined);
      const tried = bySizes.guesses.filter((_, place) => place % 11 === 0).slice(0, 8);
      const ratings = tried.map((guess) => {
        const cells = [...naiveCells(secrets, all[guess]).values()].filter(({ length }) => length > 2);
        const shortfall = sum(cells.map((set) => Math.min(merit, set.length + 1) - meritOf(set)));
        rises += shortfall;
        return bySizes.ratings[bySizes.guesses.indexOf(guess)] + shortfall;
      });
      // The low cutoff comes first, so that the second rating goes on from what that left unfinished.
      for (const cutoff of [bySizes.ratings[0] + slack, 1000]) {
        const found = byMultiset.rank(cell, 0, 0, measure, undefined, cutoff, {
          merit,
          isDistinct: (guess) => tried.includes(guess),
        });
        expect(new Map(found.guesses.map((guess, place) => [guess, found.ratings[place]]))).toEqual(
          new Map(tried.map((guess, place) => [guess, ratings[place]]).filter(([, rating]) => rating < cutoff)),
        );
      }
    },
    10,
  );
  expect(rises).toBeGreaterThan(0);
});

test("on hundreds of multisets, the best merit is that of rating every guess", () => {
  for (const [pegs, colors] of [
    [5, 6],
    [4, 9],
    [6, 4],
  ]) {
    const list = listAll(variantOf({ pegs, colors, repeats: true }), "guesses");
    const random = seededRandom(`${pegs}`);
    const secrets = Int32Array.from(new Set(Array.from({ length: 600 }, () => random(list.size)))).sort();
    const context = new SearchContext(list, secrets);
    const { kernel } = context;
    context.root([]);
    const all = kernel.cachedBatch(indexes(list.size));
    const sets = Array.from({ length: 60 }, (_, start) => ({ start: start * 4, size: 3 + random(start * 4 + 1) }));
    expect(sets.map((set) => kernel.byMultiset.bestMerit(set, 0, 99))).toEqual(
      sets.map((set) => kernel.bestMerit(all, set, 99)),
    );
  }
});

test.each([
  [8, 2],
  [10, 2],
  [7, 3],
])("on %i pegs and %i colors, multisets and twin slots leave minimax's tree as it is", (pegs, colors) => {
  const board = { pegs, colors, repeats: true };
  const check = (node, secrets) => {
    const ratings = all.map(
      (guess) =>
        2 * Math.max(0, ...[...naiveCells(secrets, guess).values()].map(({ length }) => length)) -
        secrets.includes(guess),
    );
    expect(node.guess).toEqual(all[ratings.indexOf(Math.min(...ratings))]);
  };
  const all = naiveGuesses(board);
  const { tree } = buildStrategy(board, { method: "knuth" });
  for (const secret of all.filter((_, index) => index % Math.ceil(all.length / 7) === 5)) {
    let [node, secrets] = [tree, all];
    while (secrets.length > 2 && `${node.guess}` !== `${secret}`) {
      if (secrets.length < 100) check(node, secrets);
      const { black, white } = score(secret, node.guess);
      secrets = [...naiveCells(secrets, node.guess).values()].find((cell) => cell.includes(secret));
      node = node.next[`${black},${white}`];
    }
  }
});

test("groups too large to count in a byte give the same minimax guess", () => {
  const list = listAll(variantOf({ pegs: 5, colors: 5, repeats: true }), "guesses");
  const secrets = indexes(list.size).filter((code) => code % 7 > 1);
  const context = new SearchContext(list, secrets);
  const { kernel } = context;
  const { cell } = context.root([]);
  expect(kernel.minimaxByMultiset(cell, 0, 0)).toBe(
    kernel.bestRated(kernel.scratchBatch(indexes(list.size)), cell, LARGEST_CELL),
  );
});
