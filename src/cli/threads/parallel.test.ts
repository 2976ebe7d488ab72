import { expect, test } from "vitest";
import { threadsThatFit, usableMemory } from "./parallel.ts";

test("a large board gets fewer threads from the same memory, and always one", () => {
  const fit = (pegs, mebibytes) =>
    threadsThatFit({ pegs, colors: 8, repeats: true }, { method: "minimax" }, mebibytes * 2 ** 20);
  expect([fit(7, 100), fit(7, 600)]).toEqual([1, 2]);
  expect(fit(4, 600)).toBeGreaterThan(8);
});

test("on macOS, memory that is only in caches counts as free", () => {
  const [free, total] = [80 * 2 ** 20, 16 * 2 ** 30];
  expect([usableMemory("darwin", free, total), usableMemory("linux", free, total)]).toEqual([total / 2, free]);
});
