// The same seeded actions, typed at the terminal and tapped on the page, must show the same rows.
import { expect, test } from "vitest";
import { drawSecret, presets, seededRandom } from "../../src/library/index.ts";
import { useBoard } from "../support/board.ts";
import { lines, player } from "../support/command.ts";

const visit = useBoard();

/** "0012=1,0" for each row on the page. */
const rowsOn = (page) =>
  page.locator(".row.played").evaluateAll((rows) =>
    rows.map((row) => {
      const pegs = [...row.querySelectorAll(".holes .peg")].map((peg) => peg.textContent).join("");
      return `${pegs}=${["black", "white"].map((key) => row.querySelectorAll(`.key-well > .keys .${key}`).length)}`;
    }),
  );

test("a game shows the same rows, hints and ending", async () => {
  const random = seededRandom("guesses");
  const guesses = [1, 2, 3].map(() => drawSecret(presets.classic, random).join(""));
  const { stdout } = player().run("--seed both --turns 3", lines(guesses[0], "hint", ...guesses.slice(1)));
  const { page, play, press, sees } = await visit("seed=both&turns=3");
  await play(guesses[0]);
  await press("Hint");
  await sees(/Hint: (\d+ codes fit)/.exec(stdout)[1], ".hints");
  await play(...guesses.slice(1));
  await sees("Out of turns");
  const printed = [...stdout.matchAll(/(\d) perfect matches and (\d)/g)];
  expect(await rowsOn(page)).toEqual(printed.map(([, black, white], row) => `${guesses[row]}=${black},${white}`));
  const revealed = await page.locator("#result-detail .peg").allTextContents();
  expect(stdout).toContain(`winning board: ${revealed.join(" ")}`);
});

/** Each as it is typed to `solve`, and as it is done on the page. */
const score = (black, white) => async (tab) => {
  for (const name of [`${black} black`, `${white} white`]) await tab.page.getByRole("radio", { name }).check();
};
const MOVES = {
  "1 0": [score(1, 0), "Add row"],
  "0 1": [score(0, 1), "Add row"],
  "play 3345": [(tab) => tab.page.keyboard.type("3345")],
  "edit 1 0,1": [/^Edit row 1/, score(0, 1), "Save row"],
  undo: ["Undo"],
  redo: ["Redo"],
};

function seededMoves(seed) {
  const random = seededRandom(seed);
  const groups = [["0 1"], ["play 3345", "edit 1 0,1", "1 0"], ["undo", "redo"], ["play 3345", "undo", "1 0"]];
  return ["1 0", ...[1, 2].flatMap(() => groups.splice(random(groups.length), 1)[0])];
}

test.each([[["1 0", "play 3345", "edit 1 0,1", "1 0"]], [seededMoves("a")], [seededMoves("b")]])(
  "help at a board shows the same rows after %j",
  async (moves) => {
    const { rows } = player().json("solve", lines(...moves, "quit"));
    const tab = await visit();
    await tab.press("More games", /^Help at a board/);
    for (const move of moves) {
      await tab.page.locator(".side .lead, .side .verdict").waitFor();
      for (const part of MOVES[move]) await (typeof part === "function" ? part(tab) : tab.press(part));
    }
    expect(await rowsOn(tab.page)).toEqual(
      rows.map(({ guess, black, white }) => `${guess.join("")}=${black},${white}`),
    );
    if (moves.includes("play 3345")) expect(rows.map(({ guess }) => guess.join(""))).toContain("3345");
  },
);
