import { expect, test } from "vitest";
import { PHONE, useBoard } from "../support/board.ts";

const visit = useBoard();

test("the beginner's key pegs stand under their own pegs, and its hints and How to play go by them", async () => {
  const { page, press, play, sees, isAccessible } = await visit("preset=beginner&secret=1223");
  await play("2124");
  const holes = await page.locator(".played .hole").evaluateAll((all) =>
    all.map((hole) => {
      const [peg, key] = [".peg", ".keys i"].map((part) => hole.querySelector(part).getBoundingClientRect());
      const isUnder = key.top >= peg.bottom && key.left > peg.left && key.right < peg.right;
      return isUnder && hole.querySelector(".keys i").className;
    }),
  );
  expect(holes).toEqual(["white", "white", "black", "miss"]);
  await press("Hint", "Show why");
  await sees(/[rR]ow 1.* under/, ".reason");
  await isAccessible();
  await press("How to play");
  await sees("Each key peg stands under the peg that earned it.", "dialog");
});

test("a custom game takes further rules, keeps them in a second tab, and puts them in a challenge's link", async () => {
  const { page, press, button, sees, newTab, played, isAccessible } = await visit("", PHONE);
  await press("More games");
  await page.getByText("More rules").click();
  for (const rule of [/Blanks in guesses/, /No leading zero/, /Blacks only/]) await page.getByLabel(rule).check();
  await isAccessible();
  await press("Start", "Blue, 0", "Blank, _", "Blank, _", "Submit");
  await sees("Slot 4 is still empty; pick the blank");
  await press("Blank, _", "Submit");
  await sees("may not stand in slot 1");
  await press(/^Slot 1/, "Red, 1", "Submit");
  const other = await newTab();
  expect([await played(), await other.played(), await other.button(/^Row 1 scored \d black$/).count()]).toEqual([
    1, 1, 1,
  ]);
  await press("More games", /^Challenge/);
  await sees("Choose a code");
  expect(await button("Blank, _").count()).toBe(0);
  await press("Red, 1", "Red, 1", "Red, 1", "Red, 1", "Make the link");
  const friend = await newTab((await page.getByLabel("Link").inputValue()).split("#")[1]);
  await friend.play("1__1");
  expect(await friend.button("Row 1 scored 2 black").count()).toBe(1);
});

test("the helper takes marks slot by slot, and blacks alone", async () => {
  const { page, press, sees, isAccessible } = await visit("", PHONE);
  const setUp = async (rule) => {
    await press("Set up");
    await page.locator(".more-rules").evaluate((details) => details.setAttribute("open", ""));
    await page.getByLabel(rule).check();
    await press("Use this board");
  };
  await press("More games", /^Help at a board/);
  await setUp(/Key pegs by slot/);
  await sees("1,296 codes fit");
  await press("Add row");
  await sees("pick None");
  await press(/^Under slot 1/, /^Under slot 2/, /^Under slot 2/);
  await isAccessible();
  await press("Add row");
  await sees("21 codes fit");
  await press("Clear");
  await setUp(/Blacks only/);
  await page.getByLabel("0 black").check();
  expect(await page.getByLabel("0 white").count()).toBe(0);
  await sees("1,296 codes fit");
  await press("Add row");
  await sees("625 codes fit");
});
