import { expect, test } from "vitest";
import { PHONE, useBoard } from "../support/board.ts";

const visit = useBoard();

test("a first game: one line of help, a shake, a long press, an undo, a query, and a win with no network", async () => {
  const before =
    "window.tones = 0; OscillatorNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => {}";
  const { page, context, button, press, draft, played, sees } = await visit("secret=2345", {
    ...PHONE,
    reducedMotion: "no-preference",
    before,
  });
  const moving = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((one) => one.getAnimations().length);
  await sees("pick 4 colors, then Submit", ".board");
  await page.evaluate(() => document.querySelector(".tray .primary").click());
  expect([await moving(".active .holes"), await page.evaluate("tones")]).toEqual([1, 0]);
  await press("More games");
  await page.getByLabel("Quiet sounds").check();
  await press("Close");
  await context.setOffline(true);
  await button("Red, 1").click({ delay: 700 });
  expect([await draft(), await page.locator(".refusal").count()]).toEqual(["1111", 0]);
  await page.keyboard.type("\n1111\n");
  await sees("That is row 1 again", ".refusal");
  await press("Undo");
  expect([await draft(), await played()]).toEqual(["111_", 1]);
  for (const _ of [1, 2, 3]) await page.keyboard.press("Control+z");
  await page.keyboard.type("2345\n");
  await sees("You won");
  expect([await moving(".confetti i"), await page.evaluate("tones > 10")]).toEqual([1, true]);
});

test("Enter in the notes does what the player meant", async () => {
  const { page, press, played } = await visit("secret=2345");
  await page.keyboard.type("0011");
  await press("Notes");
  await page.locator(".grid").waitFor();
  await page.keyboard.press("Enter");
  expect([await played(), await page.locator(".marking").count()]).toEqual([0, 0]);
  await press("Notes", "Blue in slot 1: open");
  await page.keyboard.press("Enter");
  expect([await played(), await page.locator(".grid .out").count()]).toEqual([1, 1]);
});

test("Back closes a lesson, a dialog and the explorer, which keeps its walk and ends at the secret", async () => {
  const { page, press, play, played, sees } = await visit("secret=2345");
  const closed = () => expect.poll(() => page.locator("dialog").count()).toBe(0);
  await play("0011");
  await press("More games", /^Learn to reason/, /^1\. All/);
  await page.goBack();
  await sees("Each lesson teaches", "dialog");
  await page.goBack();
  await closed();
  await press("More games", /^Strategy explorer/, /^0 black and 4 white/);
  await page.goBack();
  await closed();
  await press("More games", /^Strategy explorer/);
  await page.locator(".replies button").first().click();
  await sees("this is the secret");
  await press("Close");
  await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(0);
  expect(await played()).toBe(1);
});

test("a game that is left says where it waits; a riddle leaves a physical board; a secret leaves the status", async () => {
  const { page, press, play, played, sees } = await visit("secret=2345");
  await play("0011");
  await press(/^Classic/);
  await sees("waits under More games", ".notice");
  await press("More games", /^Help at a board/);
  await sees("Play");
  await page.getByLabel("1 black").check();
  await press("Add row", "More games", /^Solve a riddle/);
  await page.locator("textarea").fill("682: one digit is right and in its place\n738: nothing is correct");
  await expect.poll(played).toBe(2);
  await press("More games", /^Help at a board/);
  await sees("4 pegs, 6 colors", ".status");
  expect(await played()).toBe(1);
  await press("More games", "Two players, 2 games");
  await sees("set a code");
  await play("0123");
  await sees("Player 2 guesses");
  expect(await page.locator("main > [role=status]").textContent()).toBe("");
});

test("a past daily is given up from the calendar, and today's tick goes at midnight", async () => {
  const { page, context, button, press, sees, isAccessible } = await visit();
  await context.clock.install({ time: "2026-03-07T23:50:00" });
  await page.reload();
  const giveUp = async () => {
    await press("Give up");
    await page.locator("dialog .warn").click();
    await sees(/Given up.*The secret was/s);
  };
  await press(/^Daily/);
  await giveUp();
  await press("Past dailies", "2026-03-05: not played");
  await sees("(late)", ".status");
  await giveUp();
  await press("Past dailies");
  await button("2026-03-05: given up, played late").waitFor();
  await isAccessible();
  await press("Close");
  await button("Daily done today").waitFor();
  await context.clock.fastForward("15:00");
  await button("Daily not yet done").waitFor();
});
