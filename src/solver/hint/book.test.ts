import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { naiveCells, naiveCodes, naiveFitting } from "../../../test/support/oracle.ts";
import { range } from "../../game/lists.ts";
import { drawSecret, parseClue, presets, score, seededRandom } from "../../library/index.ts";
import { buildStrategy, hint } from "../../library/solver.ts";
import { checkLedger } from "../proof/check.ts";
import { codeOf, parseLedger, placeOf } from "../proof/ledger.ts";
import { Proof } from "../proof/proof.ts";
import { UNLIMITED } from "../search/bounds.ts";
import { canonicalForm, evaluateFromBook, openingAt, perfectMean } from "./book.ts";
import { evaluateBySearch } from "./searched.ts";

const firstsOf = (rules) =>
  naiveCodes(rules).filter((code) => code[0] === 0 && `${canonicalForm(rules, code).pattern}` === `${code}`);

/** The same pattern, with its colors renamed and its slots reordered. */
function disguised(board, code, random) {
  const shuffled = (length) => drawSecret({ pegs: length, colors: length, repeats: false }, random);
  const renamed = shuffled(board.colors);
  return shuffled(board.pegs).map((slot) => renamed[code[slot]]);
}

test("the beginner's opening is the search's", () => {
  const { tree, total, worst } = buildStrategy(presets.beginner, { method: "optimal" });
  expect(openingAt(presets.beginner)).toEqual([tree.guess.join(""), total, worst, true]);
});

test.each(["classic", "rainbow", "super", "bulls-and-cows"])(
  "on %s, each first guess's total is the sum of its replies, and the best one opens",
  (preset) => {
    const rules = presets[preset];
    const codes = naiveCodes(rules);
    const totals = firstsOf(rules).map((first) => {
      const replies = [...naiveCells(codes, first).values()].map(
        ([code]) => openingAt(rules, first, score(code, first))?.[1] ?? 0,
      );
      expect(openingAt(rules, first)[1]).toBe(replies.reduce((sum, total) => sum + total, codes.length));
      return openingAt(rules, first)[1];
    });
    expect(openingAt(rules)[1]).toBe(Math.min(...totals));
  },
);

test.each([
  ["classic", 1296],
  ["rainbow", 840],
  ["bulls-and-cows", 270],
  ["super", 40],
])("on %s, the search confirms every reply of up to %i codes, in any disguise", (preset, most) => {
  const board = presets[preset];
  const random = seededRandom(preset);
  const whites = [null, ...range(board.pegs + 1)];
  const replies = firstsOf(board).flatMap((first) =>
    range(board.pegs).flatMap((black) => whites.map((white) => ({ first, black, white }))),
  );
  for (const { first, black, white } of replies) {
    if (!openingAt(board, first, { black, white })) continue;
    const guess = disguised(board, first, random);
    const query = { board, clues: [{ guess, black, white }], turns: UNLIMITED, hard: false };
    const { length } = naiveFitting(board, query.clues);
    if (length > most) continue;
    const fromBook = evaluateFromBook(query, length);
    const searched = evaluateBySearch({ ...query, played: fromBook.guess });
    if (searched.exact && fromBook.exact)
      expect([searched.expected, searched.playedExpected]).toEqual([fromBook.expected, fromBook.expected]);
    else expect(Math.abs(searched.playedExpected - fromBook.expected)).toBeLessThan(0.1);
  }
});

describe("super's book and its ledger", () => {
  const rules = presets.super;
  const ledger = parseLedger(readFileSync(new URL("../../../proofs/5x8.jsonl", import.meta.url), "utf8"));
  const cluesOf = (rows) => rows.split(" ").map((row) => parseClue(rules, row));

  test("the ledger proves the total that the book plays for", () => {
    expect(checkLedger(ledger)).toEqual({ ok: true, total: 178292 });
    expect(perfectMean(rules)).toBe(178292 / 32768);
  });

  test("a first guess or a reply is exact just where the ledger has solved it", () => {
    const proof = new Proof(ledger);
    for (const line of ledger.lines.filter(({ path }) => !path.includes(" "))) {
      const { clues, first = clues[0].guess } = placeOf(line.path);
      const [, total, , exact] = openingAt(rules, first, ...clues);
      const { lower, upper } = proof.boundsOf(line);
      expect(exact, line.path).toBe(lower === upper);
      if (exact) expect(total, line.path).toBe(upper);
      else expect(total, line.path).toBeGreaterThanOrEqual(lower);
    }
  });

  test("every hint is exact along the best line, in any disguise", () => {
    const random = seededRandom("best line");
    for (const _ of range(8)) {
      const secret = drawSecret(rules, random);
      const clues = [];
      let guess = disguised(rules, codeOf(openingAt(rules)[0]), random);
      while (`${guess}` !== `${secret}`) {
        clues.push({ guess, ...score(secret, guess) });
        const given = hint(rules, clues, { limit: 0 });
        expect(given.exact, JSON.stringify(clues)).toBe(true);
        guess = given.guess;
      }
    }
  });

  test("a third guess is the search's, and serves only after the book's second", () => {
    const fromBook = (rows) => evaluateFromBook({ board: rules, clues: cluesOf(rows), turns: UNLIMITED }, 1);
    const rows = "11234=2,0 55136=1,1";
    const { guess, expected } = fromBook(rows);
    const search = (first) => buildStrategy(rules, { method: "optimal", clues: cluesOf(rows), first }).total;
    expect([search(undefined), search(guess)]).toEqual([expected, expected]);
    expect(fromBook("11234=2,0 55163=1,1")).toBeUndefined();
  });

  test.each([
    [[], "11223", true],
    [[], "12345", false],
    [["11234=2,2"], "55667", true],
    [["11234=0,2"], "55667", false],
  ])("after %j the hint is exact, and for the worse guess %s that is %s", (rows, own, isExact) => {
    const clues = rows.flatMap(cluesOf);
    const { exact, played } = hint(rules, clues, { limit: 0, guess: [...own].map((label) => label - 1) });
    expect([exact, played.exact, played.cost > 0]).toEqual([true, isExact, true]);
  });
});
