import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeRules } from "../src/library/index.ts";
import { parseAddress } from "../src/session/address.ts";
import { formatChallenge, parseChallenge } from "../src/session/challenge.ts";
import { lines, player, ROOT } from "./support/command.ts";
import { secretOf } from "./support/games.ts";

const fixture = (name) => join(ROOT, "test/fixtures", name);
const formatOf = (path) => JSON.parse(readFileSync(path, "utf8")).format;

test("a key peg stands under each slot, and that drawing can be pasted back", () => {
  const { run, json } = player();
  const { stdout } = run("--preset beginner --secret 1223 --board", lines("2124", "1223"));
  expect(stdout).toContain(lines("│  1 │  2   1   2   4  │", "│    │  ○   ○   ●   ·  │"));
  expect(json("review --preset beginner --file -", stdout).rows.map(({ marks }) => marks)).toEqual(["WWB.", "BBBB"]);
});

test("the plain game states its rules, and tells only what they give", () => {
  const { stdout, stderr } = player().run(
    "--feedback black --blank-guesses --no-leading-zero --secret 1023",
    lines("0123", "1_3_", "1023"),
  );
  expect(stdout).toMatch(
    /No code starts with 0\.\n.*blank.*\n(.*\n)*You have 1 perfect matches\.\nYou have 4 perfect matches\.\nYou have won/,
  );
  expect(stderr).toContain("may not stand in slot 1");
});

test("hard mode takes only a code that the secret can be", () => {
  expect(player().run("--hard --blank-guesses --seed a", "00__").stderr).toContain("never has a blank");
});

test("the adversary, two players and a puzzle play by the rules", () => {
  const { run, json } = player();
  expect(run("--adversary --feedback black --pegs 2 --colors 2", lines("00", "01", "10")).stdout).toMatch(
    /1 perfect matches\.\n.*0 perfect matches\.\n.*2 perfect/,
  );
  const match = run("--two-player --blank-secrets --no-leading-zero", lines("0123", "1_2_", "1_2_", "____", "____"));
  expect([match.stdout, match.stderr]).toEqual([
    expect.stringContaining("a draw"),
    expect.stringContaining("no 0 in slot 1"),
  ]);
  const flags = "--seed a --feedback black --pegs 3 --colors 4";
  expect(run(`puzzle ${flags}`, json(`puzzle ${flags}`).solution.join("")).stdout).toContain("You have won");
  expect(json("stats").groups.map(({ title }) => title)).toEqual([
    "Classic, no leading zero, blanks in the secret, two-player",
    "2×2, 10 turns, blacks only, adversary",
    "3×4, blacks only, puzzle",
  ]);
});

test("an export stays in format 1 until it holds a game that needs format 2, and keeps every game", () => {
  const { home, run, json } = player();
  const record = join(home, "record.json");
  cpSync(fixture("record-format-1.json"), record);
  run("--seed a", secretOf("a"));
  const exported = () => JSON.parse(run("stats --export -").stdout).format;
  expect(exported()).toBe(1);
  run("--seed a --feedback slots", "0000");
  expect(readdirSync(join(home, "unfinished")).map((name) => formatOf(join(home, "unfinished", name)))).toEqual([2]);
  run("--resume", secretOf("a"));
  expect([exported(), json("stats --list").games.length]).toEqual([2, 11]);
  expect(json("stats --preset beginner").groups).toMatchObject([
    { title: "Beginner", played: 1, perfect: 4211 / 1296 },
  ]);
  expect(JSON.parse(run("stats --preset classic --export -").stdout).format).toBe(1);
});

test("a store of format 2 opens whole", () => {
  const { home, run, json } = player();
  cpSync(fixture("terminal-format-2"), home, { recursive: true });
  expect(JSON.parse(run("stats --export -").stdout)).toEqual(
    JSON.parse(readFileSync(fixture("terminal-format-2/record.json"), "utf8")),
  );
  expect(run("--resume", "5541").stdout).toMatch(/1 2 _ 4\n.*: W\.\.W\n.*: BBBB\nYou have won/);
  expect(json("solve --resume", lines("undo", "quit")).rows.map(({ marks }) => marks)).toEqual(["BW..", "W..."]);
});

test("strategy files of both formats verify, and only against their own rules", () => {
  const { run, json } = player();
  expect([1, 2].map((format) => json(["verify", fixture(`strategy-format-${format}.json`)]).total)).toEqual([8, 7]);
  expect(run(["verify", fixture("strategy-format-1.json"), "--feedback", "black"]).stderr).toContain(
    "disagrees with --feedback",
  );
});

test.each([
  ["--daily --no-leading-zero", "cannot go with --no-leading-zero"],
  ["--leading-zero --no-leading-zero", "disagree"],
  ["--feedback wordle", "choose counts, black or slots"],
  ["--blank-guesses --secret 01_3", "no blank"],
  ["--blank-secrets --palette red,blank", "stands for two colors"],
  ["strategy --method minimax --feedback slots --pegs 6", "255 feedbacks"],
])("%s is refused", (args, reason) => {
  expect(player().run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test("a link carries every rule, and a challenge that has lost one is refused", () => {
  const rules = makeRules(
    parseAddress("repeats=false&leading-zero=false&free-guesses&blank-guesses&blank-secrets&feedback=black"),
  );
  expect(rules).toMatchObject({
    leadingZero: false,
    freeGuesses: true,
    blankGuesses: true,
    blankSecrets: true,
    feedback: "black",
  });
  const token = formatChallenge(rules, [6, 0, 1, 2], () => 3);
  expect(parseChallenge(rules, token)).toEqual([6, 0, 1, 2]);
  expect(() => parseChallenge({ ...rules, feedback: "counts" }, token)).toThrow("damaged");
});
