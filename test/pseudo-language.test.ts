// Builds both front ends with a pseudo-language in place of English, uses them, and looks for any English that is left.
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { useBoard } from "./support/board.ts";
import { lines, player, ROOT } from "./support/command.ts";
import { secretOf } from "./support/games.ts";
import { disguise } from "./support/pseudo/disguise.ts";

const FOLDER = join(ROOT, "node_modules/.cache/pseudo-language");
const BIN = join(FOLDER, "dist/cli/main.cjs");

beforeAll(async () => {
  const alias = [{ find: /^\.\.\/words\/en\/(for-\w+\.ts)$/, replacement: join(ROOT, "test/support/pseudo/$1") }];
  for (const name of ["cli", "web"])
    await build({
      configFile: join(ROOT, `scripts/vite.${name}.js`),
      logLevel: "error",
      resolve: { alias },
      build: { outDir: join(FOLDER, "dist", name), emptyOutDir: true },
    });
  cpSync(join(ROOT, "package.json"), join(FOLDER, "package.json"));
});

const visit = useBoard(BIN);

/** The game's name and the flags are the same in any language, and a single letter is a peg's mark. */
const englishIn = (text) => text.replace(/Mastermind|--[a-z-]+/g, "").match(/[A-Za-z]{2,}/g) ?? [];

test("the terminal says nothing but through its language", () => {
  const { options } = player();
  const said = [
    ["--seed 1", lines("9999", "0011", "help", "hint", "hint", "best", secretOf("1"))],
    ["--board --preset beginner --hard --secret 1234 --turns 2", lines("1155", "6666", "hint", "hint", "1666")],
    ["--daily 2026-01-01 --board", lines(...Array(10).fill("0000"))],
    ["--two-player --board", lines("9", "0011", "0011", "2233")],
    ["puzzle --seed 1 --level hard", lines("0000", "1111", "2222")],
    [
      "solve",
      lines("1 0", "play 3345", "9 9", "0 0", "why", "rows", "edit 1 3,0", "0000=4,0", "fixes", "secret 1111", "undo"),
    ],
    ["solve --secret 5145", ""],
    ["score 5145 4521 --explain", ""],
    ["hint --explain --guess 0000 0011=1,0 2233=0,1", ""],
    ["hint 0011=4,0 0011=0,0", ""],
    ["hint --file -", "682: one digit is right and in its place\n738: nothing is correct"],
    ["review 0000=0,0 1111=1,0 0000=0,0 2222=0,0 1345=1,3 --secret 3145", ""],
    ["learn 1 --seed 1", lines("0", "9", "show")],
    ["stats", ""],
    ["stats --skill", ""],
  ].map(([command, input]) => {
    const { stdout, stderr } = spawnSync(process.execPath, [BIN, ...command.split(" ")], {
      ...options,
      input,
      encoding: "utf8",
    });
    return stdout + stderr;
  });
  for (const text of said) expect(text).toMatch(/[\u1441-\u147a]{3}/);
  expect(new Set(said.flatMap(englishIn))).toEqual(new Set(["hint", "best", "help", "quit"]));
});

/** Runs in the page: all that is shown, or read out. */
function allText() {
  const labels = [...document.querySelectorAll("*")].flatMap((element) =>
    ["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
  );
  const texts = [...document.querySelectorAll("#app *")].flatMap(({ childNodes }) =>
    [...childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : "")),
  );
  return [...labels, ...texts].join(" ");
}

test("the page says nothing but through its language", async () => {
  const { page, play, sees } = await visit("seed=1");
  const found = new Set();
  /** Waits for a text, and then reads the whole page. */
  const reach = async (text) => {
    await sees(disguise(text));
    for (const word of englishIn(await page.evaluate(allText))) found.add(word);
  };
  const go = async (button, text) => {
    await page
      .getByRole("button", { name: new RegExp(`^${disguise(button)}`) })
      .last()
      .click();
    await reach(text);
  };
  const choose = async (game, text) => {
    await go("More games", "Other boards");
    await page.locator(".folds > details").evaluateAll((all) => {
      for (const fold of all) fold.open = true;
    });
    await go(game, text);
  };
  await go("Submit", "The row is empty");
  await play("0011");
  await go("Row 1 scored", "right color");
  await go("Hint", "A plan");
  await go("Best guess", "on average");
  await go("Notes", "Tap once");
  await go("Hold", "keep them");
  await go("How to play", "In this game");
  await go("Learn to reason", "Each lesson");
  await go("1. All", "Which");
  await go("Show me", "Another");
  await go("Close", "Submit");
  await play("0011");
  await reach("row 1 again");
  await play("", "5555");
  await go("Hint", "Look at");
  await go("Show why", "earned");
  await play(secretOf("1").replaceAll(" ", ""));
  await reach("You won");
  await go("Row 1 scored", "secret");
  await go("Review", "turning point");
  await go("1", "Try again from here");
  await choose("Print", "black and white");
  await go("Close", "You won");
  await go("Statistics", "Your choices cost");
  await go("Close", "You won");
  await choose("Strategy explorer", "guesses expected");
  await go("Close", "You won");
  await choose("Two players, 2", "look away");
  await play("0011", "0011");
  await reach("Next game");
  await choose("Challenge a friend", "send the link");
  await play("0011");
  await reach("the link");
  await choose("Hard puzzle", "Work it out");
  await play("0000", "1111", "2222");
  await go("Show the secret", "The solution");
  await go("Daily", "Everyone");
  await go("Give up", "count as lost");
  await go("Give up", "Given up");
  await go("Past dailies", "A dashed day");
  await go("Close", "Given up");
  await choose("Help at a board", "codes fit");
  await go("Set up", "More rules");
  await page.locator("textarea").fill("0011=2,0\n0011=0,0");
  await go("Use this board", "One slip");
  await go("I know the secret", "Enter the real");
  await play("2222");
  await reach("should be");
  await choose("Solve a riddle", "Paste or type");
  await page.locator("textarea").fill("682: one digit is right and in its place\n738: nothing is correct");
  await reach("The reasoning");
  await page.evaluate(() => location.assign("#colors=99"));
  await reach("could not be followed");
  expect([...found]).toEqual([]);
});
