import { expect, test } from "vitest";
import { keepPlaces } from "./color-order.ts";

test("a color that stays keeps its place", () => {
  expect(keepPlaces(["Blue", "Red", "Green"], ["Red", "Green", "White", "Gold"])).toEqual([
    "White",
    "Red",
    "Green",
    "Gold",
  ]);
});
