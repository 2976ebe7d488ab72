import { expect, test } from "vitest";
import { buildHere, threadsThatFit } from "./parallel.ts";

test("a large board gets fewer threads from the same memory, and always one", () => {
  const fit = (pegs, mebibytes) =>
    threadsThatFit({ pegs, colors: 8, repeats: true }, { method: "minimax" }, mebibytes * 2 ** 20);
  expect([fit(7, 100), fit(7, 600)]).toEqual([1, 2]);
  expect(fit(4, 600)).toBeGreaterThan(8);
});

test("a build on this thread gives its strategy, or a proof that there is none, or gives up in time", () => {
  const board = { pegs: 4, colors: 4, repeats: true };
  expect(buildHere(board, { method: "optimal" }, Infinity).total).toBe(905);
  expect(buildHere(board, { method: "optimal", maxGuesses: 3 }, Infinity)).toBeNull();
  expect(buildHere({ ...board, pegs: 5, colors: 8 }, { method: "optimal" }, 0)).toBeUndefined();
});
