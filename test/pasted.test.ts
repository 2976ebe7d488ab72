import { expect, test } from "vitest";
import { lines, player } from "./support/command.ts";

test("a riddle needs no flags, and stderr shows how it was read", () => {
  const text =
    "Open it!\n682 - one is right and well placed\n614 - one is right but misplaced\n206 - two right, none in place\n";
  const { status, stdout, stderr } = player().run("hint --file -", text);
  expect([status, stdout]).toEqual([0, expect.stringContaining("0 4 2")]);
  expect(stderr).toMatch(/riddle: 3 pegs.*"Open it!".*as they were read:\n +1 +6 8 2 +1 black and 0 white/s);
});

test("clues that need other rules name the flags, and a text with no clue says so", () => {
  const { run } = player();
  const { status, stderr } = run("hint 682=1,0");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Clue 1: .* would fit --pegs 3 --colors 10\.\n$/)]);
  expect(stderr).not.toContain("--labels");
  expect(run("hint --file -", "# nothing yet\n")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("No clue was read"),
  });
});

test("solve takes red and white as feedback on a board that has those colors, and follows --keys", () => {
  const { json } = player();
  const palette = "solve --no-save --palette red,green,white,black,yellow,blue";
  expect(json(palette, lines("1 red 1 white", "red red white white", "0 2", "quit")).rows).toMatchObject([
    { black: 1, white: 1 },
    { guess: [0, 0, 2, 2], black: 0, white: 2 },
  ]);
  expect(json("solve --no-save --keys white,red", lines("2 white 1 red", "quit")).rows).toMatchObject([
    { black: 2, white: 1 },
  ]);
});

test("what we print is read back, and only the rows that were played are graded", () => {
  const { run, json } = player();
  const { rows } = json("solve --secret 5145");
  const review = run("review --file -", JSON.stringify({ rows })).stdout;
  for (const text of [review, run("solve --secret 5145").stdout, JSON.stringify(json("review --file -", review))])
    expect(json("review --file - 0000=0,0", text).rows).toMatchObject(rows);
  const puzzle = json("puzzle --seed abc");
  expect(json("hint --file -", JSON.stringify(puzzle)).candidates).toEqual([puzzle.solution]);
  expect(run("review --file -", JSON.stringify(puzzle))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("puzzle's own rows"),
  });
  const played = run("puzzle --seed abc --board --no-save", lines(puzzle.solution.join(""))).stdout;
  expect(json("review --file -", played).rows).toMatchObject([{ row: puzzle.clues.length + 1 }]);
});
