import { expect, test } from "vitest";
import { PHONE, useBoard } from "../support/board.ts";
import { secretOf } from "../support/games.ts";

const visit = useBoard();
const NOON = "2026-03-07T12:00:00";
const TODAYS = secretOf("daily 2026-03-07").replaceAll(" ", "");

test("the first feedback is explained in place, once", async () => {
  const { page, play, sees, isAccessible } = await visit("secret=5555", PHONE);
  const lessons = () => page.locator(".lesson").count();
  expect(await lessons()).toBe(0);
  await play("0011");
  await sees(/right slot.*wrong slot/s, ".row.played");
  await isAccessible();
  await play("2233");
  expect(await lessons()).toBe(0);
  await page.reload();
  await play("4444");
  expect(await lessons()).toBe(0);
});

test("the clock waits for the first move, and stops during How to play", async () => {
  const { page, press, play, sees } = await visit("secret=5555");
  await page.clock.install();
  await page.reload();
  await page.clock.fastForward("10:00");
  await play("0011");
  await page.clock.fastForward("02:00");
  await press("How to play");
  await page.clock.fastForward("10:00");
  await press("Close");
  await play("5555");
  await sees(/You won\s+in 2 turns and 2:\d\d/);
});

test("the daily is on the first screen, shows when it is done, and is shared through the system's sheet", async () => {
  const before = "navigator.share = async ({ text }) => { window.shared = text; }";
  const { page, context, press, play, sees, button } = await visit("", { ...PHONE, before });
  await context.clock.setFixedTime(NOON);
  await press("Daily not yet done");
  await play(TODAYS);
  await button("Daily done today").waitFor();
  await press("New game");
  await page.reload();
  await press("Daily done today", "Share");
  await sees("You won");
  expect([await page.evaluate("shared"), await page.locator(".copied").count()]).toEqual([
    expect.stringMatching(
      /^Mastermind 2026-03-07 1\/10 in 0:00\n⚫⚫⚫⚫\nPlay the same code: http.*#daily=2026-03-07&result=1-0s$/,
    ),
    0,
  ]);
  await context.clock.setFixedTime("2026-03-08T12:00:00");
  await page.reload();
  await button("Daily not yet done").waitFor();
});

test("unfinished games show their level or score, and can be discarded; a daily's rows stay", async () => {
  const { page, press, play, played, sees, isAccessible } = await visit("two-player&games=4");
  await page.clock.setSystemTime(NOON);
  await sees("set a code");
  await play("0123", "0000", "0123");
  await press("Next game");
  await play("4444");
  await sees("Game 2 of 4. Player 1 has 2, Player 2 has 0.", ".status");
  await press("More games", "Easy puzzle");
  await sees("puzzle (easy)", ".status");
  await page.keyboard.type("0");
  await press(/^Daily/);
  await play("5555");
  await press(/^Rainbow/, "More games");
  await page.getByText("Go on with 3 unfinished games").click();
  await sees(/daily.*puzzle \(easy\).*Game 2 of 4. Player 1 has 2/s, "details");
  await isAccessible();
  for (const left of [2, 1, 0]) {
    await page.getByRole("button", { name: "Discard" }).first().press("Enter");
    await page.getByRole("button", { name: "For good?" }).press("Enter");
    await expect.poll(() => page.locator(".unfinished li").count()).toBe(left);
  }
  await page.reload();
  await press(/^Daily/);
  expect(await played()).toBe(1);
});

test("the hard-mode tick is remembered, and a tap on the backdrop closes the dialog", async () => {
  const { page, press, sees } = await visit();
  await press("More games");
  await sees("It does not apply to puzzles");
  await page.getByLabel("Hard mode").check();
  await page.mouse.click(5, 5);
  await expect.poll(() => page.locator("dialog").count()).toBe(0);
  await page.reload();
  await press(/^Super/);
  await sees("Super, hard mode");
  await press("More games");
  expect(await page.getByLabel("Hard mode").isChecked()).toBe(true);
});

test("Set up shows each color's label, and sets it", async () => {
  const { page, press, button } = await visit("", PHONE);
  await press("More games", /^Help at a board/, "Set up", "Orange", "Turquoise", "White", "Black");
  await page.getByLabel(/^Labels/).fill("RGBYWK");
  expect(await page.getByLabel("Blue's label").inputValue()).toBe("R");
  for (const name of ["Blue", "Red", "Green"]) await page.getByLabel(`${name}'s label`).fill(name[0]);
  await press("Use this board");
  for (const name of ["Blue, B", "Red, R", "Green, G", "Black, K"]) await button(name).waitFor();
});

test.each([true, false])(
  "storage is asked to persist only by the player, who is told the sure way (granted: %s)",
  async (granted) => {
    const before = `window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => (asked++, ${granted})`;
    const { page, press, play, sees } = await visit("seed=a", { before });
    await press("Statistics");
    await sees("Finish a game");
    await press("Close");
    await play(secretOf("a").replaceAll(" ", ""));
    await sees("You won");
    await press("Statistics");
    await sees("Played 1");
    await page.getByLabel("Import").dispatchEvent("cancel", { bubbles: true });
    expect(await page.evaluate("asked")).toBe(0);
    await press(/^Ask the browser/);
    await sees(new RegExp(`Export is the sure way.*seven days.*has ${granted ? "" : "not "}agreed`));
  },
);

test("the explorer walks the best strategy, compares a guess of your own, and goes on from either", async () => {
  const { page, press, sees, isAccessible } = await visit("", { viewport: { width: 320, height: 568 } });
  await press("More games", /^Strategy explorer/);
  await sees(/1,296 codes are left.*4\.340 guesses expected/s);
  await press("Add Blue", "Add Blue", "Add Red", "Add Red");
  await sees("4.400 guesses expected, 0.059 more.");
  await isAccessible();
  expect(await page.locator("dialog").evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await press("0 black and 0 white: 256 codes");
  await sees("256 codes are left");
  await press("Take back row 1", "0 black and 0 white: 81 codes");
  await sees("81 codes are left");
  await press("Rainbow", "Add Blue", "Add Blue", "Add Red", "Add Green");
  await sees(/840 codes are left.*is repeated/s);
});
