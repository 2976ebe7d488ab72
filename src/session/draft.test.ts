import { expect, test } from "vitest";
import { english } from "../../test/support/words.ts";
import { presets } from "../game/rules.ts";
import {
  chooseSlot,
  copyCode,
  draftedCode,
  emptyDraft,
  fillWith,
  keepHeld,
  placePeg,
  removePeg,
  swapPegs,
  toggleHold,
} from "./draft.ts";

const full = copyCode(emptyDraft(4), [0, 1, 2, 3]);

test("a color goes to the chosen slot, or else the first empty one, and never onto a full row", () => {
  expect(placePeg(placePeg(chooseSlot(emptyDraft(4), 2), 5), 4).pegs).toEqual([4, null, 5, null]);
  expect(placePeg(full, 5)).toEqual(full);
});

test("erasing takes the chosen peg, or else the last that is not held", () => {
  expect(removePeg(chooseSlot(full, 1)).pegs).toEqual([0, null, 2, 3]);
  expect(removePeg(toggleHold(full, 3)).pegs).toEqual([0, 1, null, 3]);
});

test("a hold moves with its peg, and keeps it for the next row", () => {
  expect(keepHeld(swapPegs(toggleHold(full, 0), 0, 2)).pegs).toEqual([null, null, 0, null]);
});

test("a gap or a repeat is refused by name", () => {
  expect(() => english(draftedCode)(presets.classic, removePeg(removePeg(full, 0)), "guesses")).toThrow(
    "Slots 1 and 4",
  );
  expect(() => english(draftedCode)(presets.rainbow, placePeg(full, 1, 0), "guesses")).toThrow("2 (Red)");
});

test("erasing never takes a peg other than the one meant", () => {
  const heldOnly = keepHeld(toggleHold(full, 3));
  expect(removePeg(heldOnly)).toEqual(heldOnly);
  expect(removePeg(chooseSlot(placePeg(heldOnly, 5), 1)).pegs).toEqual([5, null, null, 3]);
  expect(removePeg(chooseSlot(heldOnly, 3))).toEqual(emptyDraft(4));
});

test("a copy leaves a held peg alone, and a peg that is replaced is no longer held", () => {
  const held = toggleHold(toggleHold(full, 0), 1);
  expect(copyCode(held, [5, 5, 5, 5])).toMatchObject({ pegs: [0, 1, 5, 5], held: [0, 1] });
  expect(fillWith(held, [0, 5, 5, 5])).toMatchObject({ pegs: [0, 5, 5, 5], held: [0] });
  expect(placePeg(held, 4, 0).held).toEqual([1]);
});
