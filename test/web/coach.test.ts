import { expect, test } from "vitest";
import { makePuzzle } from "../../src/library/coach.ts";
import { presets, seededRandom } from "../../src/library/index.ts";
import { PHONE, useBoard } from "../support/board.ts";
import { secretOf } from "../support/games.ts";

const visit = useBoard();

test.each([
  ["desktop", {}],
  ["phone", PHONE],
])("hints come in steps, and a review ends the game, on a %s", async (_, device) => {
  const { page, play, press, draft, played, sees, isAccessible } = await visit("secret=2345", device);
  await play("0011");
  await page.keyboard.type("0234");
  expect(await page.locator(".hints").count()).toBe(0);
  await press("Hint");
  await sees(/row 1 rules it out.*256 codes fit/s, ".hints");
  await press("Hint");
  await sees(/Row 1 earned no key peg, so\s+0\s+and\s+1\s+are out/, ".hints");
  expect(await page.locator(".lit .peg, .lit-all").count()).toBe(5);
  await press("Note it", "Best guess", "Use this guess");
  expect(await page.locator(".palette .crossed").allTextContents()).toEqual(["0", "1"]);
  expect(await draft()).toMatch(/^[2-5]{4}$/);
  expect(await page.getByRole("img", { name: /black and \d white: \d+ code/ }).count()).toBeGreaterThan(5);
  await isAccessible();
  await play("");
  expect(await page.locator(".hints").count()).toBe(0);
  await play("2345");
  await press("Review", /^1 .*256 left/);
  await sees(/turning point.*from 1,296 to 256.*4\.40.*4\.34/s, ".review");
  await isAccessible();
  await press(/^2 .*\d+ left/, "Try again from here");
  await sees("practice");
  expect(await played()).toBe(1);
});

test("the notes wait until they are asked for, take the keyboard, and a wrong one is pointed out", async () => {
  const { page, play, press, button, draft, sees, isAccessible } = await visit("seed=abc", PHONE);
  await play("0012");
  expect(await page.locator(".grid").count()).toBe(0);
  await press("Notes", "Blue in the code: open");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  expect([
    await button("Red in slot 1: certain").count(),
    await button("Green in slot 1: ruled out").count(),
    await draft(),
  ]).toEqual([1, 1, "____"]);
  await isAccessible();
  await press("Hint");
  await sees("Your notes say", ".hints");
  expect(await page.locator(".grid").isVisible()).toBe(false);
});

test("a lesson checks answers, and statistics chart the skill lost", async () => {
  const { page, play, press, sees, isAccessible } = await visit("seed=abc", PHONE);
  await play("0000", secretOf("abc").replaceAll(" ", ""));
  await press("More games", /^Learn to reason/, /Used up/);
  const answers = page.locator(".exercise fieldset button");
  await answers.first().waitFor();
  for (const answer of await answers.all())
    if ((await page.locator(".exercise .right").count()) === 0) await answer.dispatchEvent("click");
  await sees(/Right: .*explain.*Right first time: [01] of 1/s, "dialog");
  await isAccessible();
  await press("Close", "Statistics");
  await sees(/Skill lost per game.*cost \d\.\d\d extra guesses in your last game/s, "dialog");
});

test("slow work shows progress and can be cancelled, and a stale answer never shows", async () => {
  const { page, context, play, press, sees } = await visit("secret=2345");
  const held = [];
  await context.route("**/web-worker-*.js", (route) => held.push(route));
  await page.reload();
  await press("Hint");
  await sees("Thinking");
  await press("Cancel", "Hint");
  await sees("Thinking");
  await play("0011");
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await Promise.allSettled(held.map((route) => route.continue()));
  await press("Hint");
  await sees("256 codes fit", ".hints");
  expect(await page.locator(".hint-list li").count()).toBe(1);
});

test("super's book is fetched only for super", async () => {
  const { page, context, play, press, sees } = await visit("secret=2345");
  let fetches = 0;
  await context.route("**/super-book-*.js", (route) => void route.continue().then(() => fetches++));
  await play("0011");
  await press("Hint", "Hint", "Best guess");
  await sees("The best guess is", ".hints");
  expect(fetches).toBe(0);
  await page.evaluate(() => location.assign("#preset=super&secret=88776"));
  await sees("Super");
  await play("11234");
  await press("Hint", "Hint", "Best guess");
  await sees("The best guess is", ".hints");
  expect(fetches).toBeGreaterThan(0);
});

test("the helper proposes, takes feedback and an override, and lets rows be edited and undone", async () => {
  const { page, press, draft, played, sees, isAccessible } = await visit("", PHONE);
  const count = (name) => page.getByRole("radio", { name });
  await press("More games", /^Help at a board/);
  await expect.poll(draft).toBe("0012");
  await page.keyboard.type("33");
  expect(await draft()).toBe("33__");
  await press("Slot 1: Yellow", "Blue, 0", "Slot 2: Yellow", "Blue, 0", "Red, 1", "Green, 2");
  await count("3 black").check();
  expect(await count("1 white").isDisabled()).toBe(true);
  await isAccessible();
  await press("Add row");
  await sees("20 codes fit");
  await press(/^Edit row 1/, "Slot 4: Green", "Red, 1");
  await count("0 black").check();
  await press("Save row");
  await sees("256 codes fit");
  await page.reload();
  await sees("256 codes fit");
  await press("Undo");
  await sees("20 codes fit");
  await press("Undo");
  await sees("1,296 codes fit");
  await count("4 black").check();
  await press("Add row");
  await sees("Solved in 1 guess");
  expect(await played()).toBe(1);
  await page.goBack();
  await sees("turns left");
});

test("the helper takes a board's own colors and pasted clues, and repairs a slip", async () => {
  const { page, press, play, sees, isAccessible } = await visit();
  await press("More games", /^Help at a board/, "Set up", "Orange", "Turquoise", "White");
  await page.getByLabel(/^Labels/).fill("ABCDE");
  await page.getByLabel(/^Rows so far/).fill("CAAC=1,1\nAEAD=2,0\nABAB=2,0");
  await isAccessible();
  await press("Use this board");
  await sees("rows 1, 2 and 3 cannot all be right");
  await isAccessible();
  await press("I know the secret", "White, E");
  await page.keyboard.press("Backspace");
  await play("abcd");
  await sees("Row 1 should be 0 black and 2 white");
  await isAccessible();
  await press("Correct the rows");
  await sees("2 codes fit");
  await press("Forget the secret");
  await page.getByRole("radio", { name: "0 black" }).check();
  await press("Add row");
  await page
    .getByRole("button", { name: /^Apply/ })
    .first()
    .click();
  await sees(/fits?\. (It is|Play)|Solved/, ".hints");
});

test("a seeded puzzle is the terminal's, with hints and a worked solution", async () => {
  const { solution, clues, steps } = makePuzzle(presets.classic, seededRandom("abc"), "hard");
  const { page, press, play, played, sees, isAccessible } = await visit("puzzle&seed=abc&level=hard");
  await expect.poll(played).toBe(clues.length);
  await press("Hint");
  await sees("Exactly one code fits", ".hints");
  await play(solution.join(""));
  await press("Review");
  const shown = page.locator(".stack > .reasons > li > .reason");
  await expect.poll(() => shown.allTextContents()).toEqual(steps.map(({ text }) => text));
  await page.getByText("Follow the supposition").first().click();
  await isAccessible();
});

test("the adversary dodges, and hard mode names the row", async () => {
  const { play, sees } = await visit("adversary&hard");
  await play("0011");
  await sees("0 black and 0 white", "[role=status]");
  await play("0234");
  await sees(/hard mode.*row 1/, ".row.active");
  await (await visit("adversary&pegs=9")).sees("2,097,152");
});

test("a daily begun at 23:59 counts for that date, is shared, and doesn't block the next", async () => {
  const { page, press, play, sees } = await visit("", {
    timezoneId: "America/New_York",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const playDaily = async (date, now) => {
    await press("More games", /^Daily code/);
    await sees(`daily ${date}`);
    await page.clock.setFixedTime(now);
    await play(secretOf(`daily ${date}`).replaceAll(" ", ""));
    await sees("You won");
  };
  await page.clock.setFixedTime("2026-03-07T23:59:00-05:00");
  await playDaily("2026-03-07", "2026-03-08T00:01:00-05:00");
  await press("Share");
  await sees("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Mastermind 2026-03-07 1\/10 in 0:00\s+⚫⚫⚫⚫\s+Play the same code: \S+$/,
  );
  await playDaily("2026-03-08", "2026-03-08T23:30:00-04:00");
  await press("New game");
  await playDaily("2026-03-08", "2026-03-08T23:40:00-04:00");
  await sees("only that first attempt counts");
  await press("Statistics");
  await sees(/Played\s+2\s+Won\s+2\s+Daily streak\s+2/);
});

test("two players swap and score, and a challenge link carries a code", async () => {
  const { page, press, play, sees, newTab, isAccessible } = await visit("two-player&turns=2");
  await sees("Player 1, set a code");
  await isAccessible();
  await play("0123");
  expect(await page.locator(".board .peg").count()).toBe(0);
  await play("0000", "0123");
  await page.reload();
  await press("More games", /^Daily code/, "More games");
  await page.getByText("Go on with 1 unfinished game").click();
  await press(/two-player/, "Next game");
  await sees("Player 2, set a code");
  await play("4444", "0000", "1111");
  await sees(/^\s*Player 2 wins the match.*Player 1 has 2 points, Player 2 has 3 points/s, ".result");
  await press("More games", /^Challenge a friend/);
  await sees("only prevents spoilers");
  await play("5432");
  const friend = await newTab(new URL(await page.getByLabel("Link").inputValue()).hash.slice(1));
  await friend.play("5432");
  await friend.sees("You won");
});

test("from 11 colors up, hints, refusals and reviews name colors by the marks on their pegs", async () => {
  const { page, press, play, draft, sees } = await visit("pegs=3&colors=12&repeats=false&secret=green,cream,red");
  await play("nnb");
  await sees("N (Navy) is repeated", ".refusal");
  await press("Slot 1: Navy", "Lime, L");
  await play("");
  await press("Hint", "Show why");
  await sees(/Row 1 earned/, ".reasons");
  expect(await page.locator(".reasons .peg").allTextContents()).toContain("N");
  await press("Best guess", "Use this guess");
  await sees(`is ${await draft()}.`, ".hints");
  await play("", "gcr");
  await press("Review");
  await sees("turning point", ".review");
  expect(await page.locator(".review").innerText()).not.toMatch(/\d+ \d+ \d+/);
});

test("a pasted riddle sets up the board and is answered with its reasoning, and a refused text is kept", async () => {
  const { page, press, played, sees, isAccessible } = await visit("", PHONE);
  await press("More games", /^Solve a riddle/);
  await page
    .getByLabel(/^Paste or type/)
    .fill("682: one is right and in its place\n614: one is right but misplaced\n206: two right, none in place");
  await sees(/It is\s+0\s*4\s*2\s*\..*read as a riddle: 3 pegs.*step by step.*earned/s, ".hints");
  expect(await played()).toBe(3);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "0011 X\n2233 O");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await sees(/not understood.*X.*O/s, "dialog");
  await isAccessible();
  await page.getByText("Other key pegs").click();
  await page.getByLabel(/^Keys/).fill("X,O");
  await press("Read this text");
  await sees("48 codes fit");
  await press("Undo");
  await sees("Exactly one code fits");
});

test("a riddle in another language takes a few taps, a reading can be corrected, and games are not merged", async () => {
  const { page, press, played, sees } = await visit("", PHONE);
  const dialog = page.getByRole("dialog");
  const set = async (name) => {
    await dialog.getByLabel(name, { exact: true }).check();
    await press("Set");
  };
  const paste = (text) => page.getByLabel(/^Paste or type/).fill(text);
  await press("More games", /^Solve a riddle/);
  await paste("682 yksi oikein\n614 yksi väärin\n206 kaksi väärin\n780 Yksi väärin.");
  for (const keys of ["1 black", "1 white", "2 white"]) await set(keys);
  await sees(/It is\s+0\s*4\s*2/, ".hints");
  await press("Check how it was read", /yksi oikein/);
  await set("0 black");
  await sees("No code fits");
  await press("Paste a riddle or rows");
  await paste("Game 1\n0011 1 0\nGame 2\n0012 2 1\n0013 3 2\n0014 2 1");
  await press(/^Game 2: 3 rows/, /^Read the two numbers/, /^Game 2: 3 rows/);
  await sees("fit", ".hints");
  expect(await played()).toBe(3);
});
