import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lines, player } from "./support/command.ts";

const TINY = "strategy --pegs 2 --colors 2 --method knuth";

test("--out - writes the tree to stdout and the figures to stderr, and makes no file", () => {
  const { home, run, json } = player();
  const { stdout, stderr } = run("strategy --method knuth --out - --json");
  expect([json("verify -", stdout).total, JSON.parse(stderr).total, readdirSync(home)]).toEqual([5801, 5801, []]);
});

test("text is an indented tree with the codes left, to any depth", () => {
  const { run } = player();
  const tree = (flags) => run(`${TINY} --format text --labels AB ${flags}`).stdout.replace(/^#.*\n/gm, "");
  expect(tree("")).toBe(
    lines("A A  (4 codes)", "  0,0: B B  (1 code)", "  1,0: A B  (2 codes)", "    0,2: B A  (1 code)"),
  );
  expect(tree("--depth 1")).toBe("A A  (4 codes)\n");
  expect(run("strategy --method knuth --format text --depth 2").stdout).toContain(
    "  1,1: 0 0 2 3  (208 codes, probe)\n",
  );
});

test.each([
  "",
  "--preset rainbow",
  "--preset beginner --pegs 3 --blank-guesses",
  "--pegs 2 --colors 12 --feedback black",
])("verify reads back the text of a strategy under %j", (flags) => {
  const { run, json } = player();
  const { stdout, stderr } = run(`strategy --method knuth --format text --json ${flags}`);
  const { total } = JSON.parse(stderr);
  expect(json("verify -", stdout)).toMatchObject({ ok: true, total });
  // As release 2 wrote it, with no line of rules, and as an editor may have saved it.
  const resaved = stdout
    .replace(/^# Rules.*\n/m, "")
    .replaceAll("  ", "\t")
    .replaceAll("\n", " \r\n\r\n");
  expect(json(`verify - ${flags}`, resaved.toUpperCase())).toMatchObject({ ok: true, total });
});

test.each([
  ["0 0 1 1\n  0,0: 2 2 3 4", 1, "never finds 0 0 0 0"],
  ["0 0 1 1\n  0,0: 2 2 3 4\n  0,0: 2 2 3 5", 2, 'Line 3: The feedback "0,0" already has a guess'],
  ["0 0 1 1\n0,0: 2 2 3 4", 2, "Line 2: Each guess but the first is set in"],
  ["0 0 1 1\n  0,0: 2 2 3 9", 2, "Line 2: "],
  ["# Rules: null\n0 0 1 1", 2, "In the file's rules"],
  ["hello", 2, "not a strategy file"],
])("verify answers the text %j with %i", (text, status, words) => {
  const result = player().run("verify -", text);
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringContaining(words)]);
});

test("dot has a node for each guess within its depth, and Graphviz draws it where that is installed", () => {
  const { run } = player();
  const graphs = ["", "--depth 3"].map((flags) => run(`${TINY} --format dot --blank-guesses ${flags}`).stdout);
  expect(graphs.map((graph) => [graph.match(/label=</g).length, graph.match(/->/g).length])).toEqual([
    [3, 2],
    [4, 3],
  ]);
  const drawn = spawnSync("dot", ["-Tsvg"], { input: graphs[1], encoding: "utf8" });
  if (!drawn.error) expect([drawn.status, drawn.stdout.match(/class="node"/g).length]).toEqual([0, 4]);
});

test("several methods give one table, and each takes only its own options", () => {
  const { run, json } = player();
  expect(run("strategy --method knuth,entropy --method most-parts").stdout).toMatch(
    /\nknuth +0 0 1 1 +1296 +5801 +4.4761 +5 +1 +6 +62 +533 +694\nentropy .* 5722 .*\nmost-parts .* 5668 /,
  );
  expect(json("strategy --method minimax,optimal --max-guesses 5").methods).toMatchObject([
    { method: "minimax", total: 5801 },
    { method: "optimal", total: 5626 },
  ]);
});

test("one run finds the fewest guesses that always suffice", () => {
  expect(player().json("strategy --method optimal --max-guesses fewest --threads 2")).toMatchObject({
    worst: 5,
    total: 5626,
    proven: true,
  });
});

test("solve follows a method or a file, for one secret or at a board", () => {
  const { home, run, json } = player();
  run("strategy --method knuth --out knuth.json");
  // Knuth's own example, whose colors count from 1.
  const guesses = ["0011", "0233", "2415", "0351", "2521"];
  for (const way of ["--method knuth", "--strategy knuth.json"]) {
    const played = ({ rows }) => rows.map(({ guess }) => guess.join(""));
    expect(played(json(`solve ${way} --secret 2521`))).toEqual(guesses);
    expect(played(json(`solve ${way}`, lines("1 0", "0 1", "1 2", "1 1", "4 0")))).toEqual(guesses);
  }
  expect(run("solve --method knuth", "1 0\n").stderr).toContain("solve --resume, with the same --method, goes on");
  expect(run("solve --resume --method knuth", "quit").stdout).toContain("Guess 2: 0 2 3 3");
  expect(run("solve --strategy knuth.json 0123=1,0", "quit").stderr).toContain("the hints take over");
  writeFileSync(
    join(home, "short.json"),
    '{"format":1,"rules":{"pegs":1,"colors":2,"repeats":true},"tree":{"guess":[0]}}',
  );
  expect(run("solve --strategy short.json --secret 1")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("never finds"),
  });
  expect(run("solve --strategy short.json --pegs 4").stderr).toContain("disagrees with --pegs");
});

test("hint --guess gives a guess's split and its cost, and leaves the hint as it is", () => {
  const { run, json } = player();
  const { played, ...hint } = json("hint --guess 0011");
  expect(hint).toEqual(json("hint"));
  expect(played).toMatchObject({
    guess: [0, 0, 1, 1],
    expected: 5702 / 1296,
    cost: expect.closeTo(77 / 1296, 9),
    exact: true,
  });
  expect(played.split.map(({ size }) => size)).toEqual([256, 256, 256, 208, 114, 96, 36, 32, 20, 16, 4, 1, 1]);
  expect(run("hint 0011=1,0 --guess 0011").stdout).toMatch(/1 group of 256\..* 1.00 more than the fewest possible\./);
});

test("hint and strategy say where they leave the turn limit aside", () => {
  const { run } = player();
  expect(run("hint --turns 3 0123=3,0 0124=3,0 --guess 0015").stdout).toContain("no turn limit, it takes 2.25");
  expect(run("hint --turns 1 0011=1,0").stderr).toContain("The turns have run out");
  expect(run(`${TINY} --turns 1`)).toMatchObject({ status: 0, stderr: expect.stringContaining("--max-guesses sets") });
});

test.each([
  [`${TINY} --depth 2`, "--depth goes only with --format text or dot"],
  [`${TINY},entropy --out x`, "one method"],
  [`${TINY},best`, "There is no method"],
  [`${TINY} --max-guesses fewest`, "only with --method optimal"],
  ["solve --method knuth --strategy x", "cannot go with --method"],
  ["solve --method knuth --pegs 10", "at most 2,097,152"],
  ["hint --guess 0019", "--guess: "],
])("%s is refused", (args, reason) => {
  expect(player().run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});
