import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { presets } from "../src/library/index.ts";
import games from "./fixtures/classic-games.json" with { type: "json" };
import { lines, player } from "./support/command.ts";
import { secretOf } from "./support/games.ts";

const anyTime = (text) => text.replace(/ \d+:[0-5]\d!!!/, " M:SS!!!");
const GREETING = lines(...games[0].stdout.slice(0, 10));

describe("the classic game", () => {
  test.each(games)("prints the $name byte for byte", ({ secret, stdin, stdout }) => {
    const result = player().run(["--secret", secret], lines(...stdin));
    expect({ ...result, stdout: anyTime(result.stdout) }).toEqual({
      status: 0,
      stdout: anyTime(lines(...stdout)),
      stderr: "",
    });
  });

  test("is won on the first turn and on the last", () => {
    expect(player().run("--secret 0123", "0123").stdout).toContain("won the game in 1 turns");
    expect(player().run("--secret 0123", lines(...Array(9).fill("5555"), "0123")).stdout).toContain(
      "won the game in 10 turns",
    );
  });

  test("bad lines and blank ones cost no turn, and stay off stdout", () => {
    const { status, stdout, stderr } = player().run(
      "--secret 0123 --turns 1",
      lines("", "012", "0126", "\u001b[31m", " \r", "0123"),
    );
    expect([status, stdout.includes("in 1 turns")]).toEqual([0, true]);
    expect(stderr.trim().split("\n")).toHaveLength(3);
    expect(stderr).not.toContain("\u001b");
  });

  test("takes a line of 4 KiB, and refuses a longer one of any size", () => {
    const input = lines("5555".padEnd(4096), "5555".padEnd(4097), "5".repeat(50e6), "0123");
    const { stdout, stderr } = player().run("--secret 0123", input);
    expect([stdout.includes("in 2 turns"), stderr.match(/4 KiB/g).length]).toEqual([true, 2]);
  });

  test("ends with 0 on quit and 1 on the end of input", () => {
    expect(player().run("", "QUIT\n")).toEqual({ status: 0, stdout: GREETING, stderr: "" });
    expect(player().run("", "help\n")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("quit"),
      stderr: expect.stringContaining("input ended"),
    });
  });

  test.skipIf(process.platform === "win32")("ends with 130 on Ctrl-C, and resumes with its rows and time", async () => {
    const { start, run } = player();
    const game = start("--seed abc");
    await once(game.child.stdout, "data");
    await new Promise((resolve) => setTimeout(resolve, 1200));
    game.child.stdin.write("5555\n");
    await expect.poll(() => game.stdout).toContain("perfect matches and");
    game.child.kill("SIGINT");
    expect([await game.status, game.stderr]).toEqual([130, ""]);
    expect(run("--resume", secretOf("abc")).stdout).toMatch(/5 5 5 5\n.*in 2 turns and (?!0:00)/s);
    expect(run("--resume").status).toBe(2);
  });

  test("ends quietly on a closed pipe", async () => {
    const game = player().start("--secret 0123");
    game.child.stdout.destroy();
    game.child.stdin.write("5555\n");
    expect([await game.status, game.stderr]).toEqual([0, ""]);
  });

  test("gives where to look, then the argument, and the best guess only when asked", () => {
    const { stdout } = player().run("--secret 2345", lines("0011", "hint", "hint", "hint", "hint", "best", "quit"));
    expect(stdout).toMatch(
      /256 codes fit. Look at row 1.*black key peg for each perfect match.*so 0 and 1 are out.*(Leave out 0 and 1.*){2}best guess is.*█/s,
    );
    expect(stdout.match(/best guess is/g)).toHaveLength(1);
  });

  test("where best is a code, it stays one", () => {
    expect(player().run("--labels BEST --secret BEST", lines("/best", "best")).stdout).toMatch(
      /best guess is.*won the game/s,
    );
  });
});

test("rainbow takes numbers, names and initials, and --strict ends at the first bad guess", () => {
  expect(player().run("--preset rainbow --secret 1234", lines("5671", "pink blue red green", "brgy")).stdout).toContain(
    "in 3 turns",
  );
  const { status, stdout, stderr } = player().run("--preset rainbow --strict", lines("1223", "1234"));
  expect([status, /Sorry|matches and/.test(stdout), stderr]).toEqual([2, false, expect.stringContaining("2 (Red)")]);
});

test("the drawn board has rows, keys, turns and a legend, with no color in a pipe, and is reviewed when pasted", () => {
  const { run, json } = player();
  const { stdout } = run("--preset super --board --secret 11234", lines("12156", "11234"));
  expect(stdout).toMatch(/│ {2}1 │ +1 +2 +1 +5 +6 +│ +● ○ ○ · · +│.*8 Violet.*11 turns left.*You won in 2 turns/s);
  expect(stdout).not.toContain("\u001b");
  expect(json("review --preset super --file -", stdout).rows).toMatchObject([{ black: 1, white: 2 }, { black: 5 }]);
});

test("a word that is both a command and a code is refused with both readings", () => {
  expect(player().run("--labels QUITAB", lines("quit", "/quit"))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/\/quit.*Q U I T/),
  });
});

test.each([
  ["--secret 0123 --seed a", /--secret and --seed/],
  ["--adversary --two-player", /--adversary and --two-player/],
  ["--daily --no-repeats", /--daily.*--no-repeats/],
  ["--resume --pegs 5", /--resume.*--pegs/],
  ["--colors 5 --labels ABC", /--colors.*--labels/],
  ["--repeats --no-repeats", /--repeats and --no-repeats/],
  ["--pegs four", /--pegs.*"four"/],
  ["--secret 0126", /secret.*"6".*--labels/],
  ["strategy --method minimax --max-guesses 5", /^--max-guesses goes only with --method optimal/],
  ["--two-player --games 3", /even/],
  ["--adversary --pegs 9", /2,097,152/],
  ["--daily 2026-02-30", /not a date/],
  ["--prest super", /Did you mean --preset/],
  ["hnit", /Did you mean hint/],
])("refuses %s", (args, reason) => {
  expect(player().run(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
});

describe("other ways to play", () => {
  test("a daily is the same in every time zone, and only its first attempt counts", () => {
    const secret = secretOf("daily 2026-03-29");
    for (const TZ of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
      const { run, json } = player({ TZ });
      run("--daily 2026-03-29", lines("hint", "quit"));
      expect(run("--daily 2026-03-29", secret).stdout).toContain("Mastermind 2026-03-29 1/10\n⚫⚫⚫⚫ 💡");
      expect(run("--daily 2026-03-29", secret).stderr).toContain("first attempt");
      expect(json("stats")).toMatchObject({ played: 1, won: 1, assisted: 1 });
      const today = () => new Date().toLocaleDateString("sv", { timeZone: TZ });
      expect(`${today()} ${run("--daily", "0000\n".repeat(10)).stdout} ${today()}`).toMatch(
        /^(\S+) .*Mastermind \1|Mastermind (\S+) .* \2$/s,
      );
    }
  });

  test("a daily that --strict ends is still the first attempt", () => {
    const { run } = player();
    expect(run("--daily 2026-12-25 --strict", lines("0000", "x")).status).toBe(2);
    expect(run("--daily 2026-12-25", secretOf("daily 2026-12-25")).stdout).toContain("2026-12-25 2/10");
  });

  test("the adversary's last code fits every row", () => {
    const { run, json } = player();
    const secret = run("--adversary --turns 3", lines("0011", "2233", "0245")).stdout.match(/board: (.*)/)[1];
    expect(json(["review", "--secret", secret])).toMatchObject({ misScored: [], rows: [{ after: 256 }, {}, {}] });
  });

  test("hard mode names the row that a guess ignores", () => {
    const { stdout, stderr } = player().run("--hard --secret 0123", lines("4455", "0000", "4111", "0123"));
    expect([stderr, stdout]).toEqual([expect.stringContaining("row 1"), expect.stringContaining("in 3 turns")]);
  });

  test("two players swap and score, across an interruption, and no secret is echoed", () => {
    const { run, json } = player();
    const first = run("--two-player --turns 2", lines("0129", "0123", "0000", "0123", "4444", "0000"));
    expect(first.stderr).not.toMatch(/0129|"9"/);
    expect(first.stdout).not.toMatch(/4 ?4 ?4 ?4/);
    expect(run("--resume", "1111").stdout).toContain("Player 1 has 2 points, Player 2 has 3 points. Player 2 wins");
    expect(json("stats")).toMatchObject({ played: 0, groups: [{ played: 2, won: 1 }] });
  });

  test("a match that stops between games keeps its score", () => {
    const { run, json } = player();
    run("--two-player", lines("0123", "0123", "quit"));
    run("--resume", lines("5555", "quit"));
    expect(run("--resume", lines("0000", "5555")).stdout).toContain("Player 1 has 1 point, Player 2 has 2 points.");
    expect([json("stats").groups[0].played, run("--resume").status]).toEqual([2, 2]);
  });

  test("a puzzle is played, with deductions for hints and a worked solution", () => {
    const { run, json } = player();
    const { solution } = json("puzzle --seed abc --preset rainbow");
    const typed = solution.map((color) => presets.rainbow.labels[color]).join("");
    expect(run("puzzle --seed abc --preset rainbow", lines("hint", typed)).stdout).toMatch(
      /Hint: Exactly one code fits.*in 1 turns.*step by step:\n +1\. /s,
    );
    expect(json("review").rows).toMatchObject([{ before: 1, skillLost: 0 }]);
  });
});
