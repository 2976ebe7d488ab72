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

const RIDDLE =
  "Avaa lukko\n682: one is right and in its place\n614 yksi väärässä paikassa\n206 kaksi väärässä paikassa\n";

test("with no terminal, rows that are not understood are printed to be filled in", () => {
  const { run, json } = player();
  const { status, stdout, stderr } = run("hint --file -", RIDDLE);
  expect([status, stdout]).toEqual([
    2,
    "6 8 2=1,0\n6 1 4=?  # yksi väärässä paikassa\n2 0 6=?  # kaksi väärässä paikassa\n",
  ]);
  expect(stderr).toMatch(/2 rows were not understood.*--pegs 3 --colors 10/);
  expect(json("hint --pegs 3 --colors 10 --file -", stdout.replace("?", "0,1").replace("?", "0,2")).candidates).toEqual(
    [[0, 4, 2]],
  );
  expect(json("review --file -", RIDDLE).clues.slice(0, 2)).toEqual([
    { line: 2, guess: [6, 8, 2], black: 1, white: 0 },
    { line: 3, guess: [6, 1, 4], unread: "yksi väärässä paikassa" },
  ]);
});

test("one of several games is picked with --game, and counts that fit only as totals say so", () => {
  const { run, json } = player();
  const text = "game,guess,black,white\n1,0011,1,0\n2,0000,0,0\n";
  expect(run("hint --file -", text)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Game 2: 1 row.*line 3.*2 games.*--game/s),
  });
  expect(["2", "all"].map((game) => json(`hint --file - --game ${game}`, text).remaining)).toEqual([625, 128]);
  expect(json("hint --file - --game 2", "0011 4 0\n2233 1 0\n").remaining).toBe(256);
  expect(run("hint --file -", "0000 1 1\n")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("try --keys total,placed"),
  });
});
