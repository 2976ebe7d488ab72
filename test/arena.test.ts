import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { player, ROOT } from "./support/command.ts";
import { compile, hasCompiler, PYTHON } from "./support/programs.ts";

/** A bot in JavaScript, which gets each line that it reads. */
const bot = (onLine, before = "") => [
  process.execPath,
  "-e",
  `${before}; require("readline").createInterface({ input: process.stdin }).on("line", ${onLine})`,
];

function arena(flags, command) {
  return player().run(["arena", ...flags.split(" ").filter(Boolean), "--", ...command]);
}

test.skipIf(!hasCompiler)("the C bot is measured beside Knuth's method and perfect play, with its worst game", () => {
  const program = compile(readFileSync(join(ROOT, "examples/bot.c")), "-Wall", "-Werror");
  const { status, stdout } = arena("", [program]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /bot +1296 +7471 +5.7647 +9 +1 +4 +25 +108 +305 +602 +196 +49 +6\nKnuth +1296 +5801 .*\nperfect +1296 +5625 /,
  );
  expect(stdout).toContain("never guessed against its own feedback");
  expect(stdout).toMatch(/worst game took 9 guesses.*\nSolved in 9 guesses.*The turning point/);
  const sample = JSON.parse(arena("--json --pegs 5 --colors 7 --sample 3", [program]).stdout);
  expect([sample.codes, sample.isSample, sample.perfect]).toEqual([3, true, undefined]);
});

test.skipIf(!PYTHON).each(["--pegs 3 --colors 4", "--pegs 3 --colors 5 --no-repeats"])(
  "the Python bot plays %s as the method does",
  (flags) => {
    const { proven, first, ...tally } = player().json(`strategy --method first-consistent ${flags}`);
    expect(JSON.parse(arena(`--json ${flags}`, [PYTHON, join(ROOT, "examples/bot.py")]).stdout)).toMatchObject(tally);
  },
);

test.skipIf(!PYTHON)("the bots that the docs build do what they say", () => {
  const [counting, knuth] = [...readFileSync(join(ROOT, "docs/bots.md"), "utf8").matchAll(/```python\n(.*?)```/gs)].map(
    ([, body]) => body,
  );
  const example = readFileSync(join(ROOT, "examples/bot.py"), "utf8");
  const better = example
    .replace("for line in", `${knuth}\nfor line in`)
    .replace("codes[0]", "choose(tuple(codes), pegs, colors)");
  const totalOf = (source, flags) => JSON.parse(arena(`--json ${flags}`, [PYTHON, "-c", source]).stdout);
  expect(totalOf(counting, "--pegs 2 --colors 3").total).toBe(45);
  const { total, knuth: method } = totalOf(better, "--pegs 3 --colors 4");
  expect(total).toBe(method.total);
});

test("the protocol, line for line, under other rules and past a 99th miss", () => {
  const echo = (flags, guess) =>
    arena(
      flags,
      bot(`(line) => { console.error(line); if (line !== process.argv[1]) console.log("${guess}") }`).concat(
        flags.includes("slots") ? "BB" : "1",
      ),
    );
  const marks = echo("--pegs 2 --colors 2 --no-repeats --feedback slots", "0 1");
  expect(marks.status).toBe(1);
  expect(marks.stderr.match(/^new 2 2 0\n(BB\n|(WW\n){98}(?!WW))/gm)).toHaveLength(2);
  expect(marks.stderr).toContain("missed 1 of 2 secrets in 99 guesses");
  expect(echo("--pegs 1 --colors 2 --no-leading-zero --feedback black --no-repeats", "1")).toMatchObject({
    status: 0,
    stderr: "new 1 2 0\n1\n",
  });
});

test.each([
  [
    "crashes",
    `() => { if (n++) throw new Error("oops"); console.log("0 0 1 1") }`,
    /Error: oops.*status 1 before its guess.*game so far.*0 +0 +1 +1/s,
  ],
  ["is killed", `() => process.kill(process.pid, "SIGKILL")`, /crashed with SIGKILL/],
  ["hangs", "() => { for (;;); }", /no guess within 1 s; .* flush/],
  ["leaves its line open", `() => process.stdout.write("0 0 1 1")`, /did not end the line/],
  ["floods its output", `() => { for (;;) require("fs").writeSync(1, "x".repeat(999)) }`, /flooded/],
  ["does not wait", `() => console.log("0 0 1 1\\n0 0 1 2")`, /without waiting for feedback/],
  ["guesses a color too high", `() => console.log("0 0 1 6")`, /"0 0 1 6", but a guess is 4 numbers from 0 to 5/],
  [
    "writes to steer the terminal",
    `() => { console.error("\\x1b[2J"); console.log("\\x1b[2J") }`,
    /^\uFFFD\[2J\n.*"\uFFFD\[2J"/,
  ],
  [
    "floods its stderr",
    `() => { process.stderr.write("x".repeat(1e6) + "last", () => process.exit(3)) }`,
    /^x{32768}\n\[\d+ more.*\nx+last\nIn game 1/,
  ],
])("a bot that %s gets one sentence and the game so far", (name, onLine, expected) => {
  const { status, stdout, stderr } = arena(`--timeout ${/hangs|open/.test(name) ? 1 : 60}`, bot(onLine, "let n = 0"));
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(expected) });
  expect(stderr).toMatch(/^In game 1 of 1,296, the bot [^\n]+\.\nThe secret was/m);
});

test("an illegal guess is named, in JSON too", () => {
  const { status, stdout } = arena("--json --preset rainbow", bot(`() => console.log("0 1 1 2")`));
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, text: expect.stringContaining("may not repeat 1"), game: { rows: [] } },
  ]);
});

test.skipIf(process.platform === "win32").each(["a fault", "Ctrl-C"])(
  "after %s, neither the bot nor its child is left",
  async (ending) => {
    const child = `const { pid } = require("child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]); console.error(process.pid + " " + pid)`;
    const running = player().start([
      "arena",
      "--timeout",
      "100",
      "--",
      ...bot(ending === "Ctrl-C" ? "() => {}" : `() => console.log("?")`, child),
    ]);
    await expect.poll(() => running.stderr).toMatch(/^\d+ \d+/);
    if (ending === "Ctrl-C") running.child.kill("SIGINT");
    expect(await running.status).toBe(ending === "Ctrl-C" ? 130 : 1);
    // A process that nobody has waited for yet is listed in state Z.
    const statesOf = () =>
      spawnSync("ps", ["-o", "stat=", "-p", running.stderr.match(/\d+/g).slice(0, 2).join()], { encoding: "utf8" })
        .stdout;
    await expect.poll(statesOf).toMatch(/^(Z.*\n)*$/);
  },
);

test("the command is run without a shell", () => {
  const { home, run } = player();
  writeFileSync(join(home, "kept"), "");
  const words = ["$HOME", "a b", ";", "*", "--repeats", "--no-repeats"];
  expect(
    run(["arena", "--", process.execPath, "-e", "console.error(process.argv.slice(1).join('|'))", "--", ...words])
      .stderr,
  ).toContain(words.join("|"));
  expect(run(["arena", "--", "node bot.js"])).toMatchObject({ status: 2, stderr: expect.stringContaining("no shell") });
  expect(run("arena --timeout soon -- node")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("number of seconds"),
  });
});

/** A bot for a person to play with: the lowest code that fits, for one game. */
const chatty = ({ first = 0, say = "print(*guess, flush=True)", read = "map(int, input().split())", before = "" }) => [
  PYTHON,
  "-Sc",
  `from itertools import product
def score(a, b):
    black = sum(x == y for x, y in zip(a, b))
    return black, sum(min(a.count(c), b.count(c)) for c in set(b)) - black
codes = list(product(range(${first}, ${first} + 3), repeat=3))
${before}
while True:
    guess = codes[0]
    ${say}
    black, white = ${read}
    if black == 3: break
    codes = [code for code in codes if score(code, guess) == (black, white)]`,
];

describe.skipIf(!PYTHON)("a bot as people write them", () => {
  const SMALL = "--json --pegs 3 --colors 3 --timeout";
  const PROMPT = `print(f"{len(codes)} codes left. Guess 1: {list(guess)}", flush=True)`;

  test.each([
    ["plays one game", "", "--one-game", {}],
    ["reads new, and plays one game", "", "--one-game", { before: "input()" }],
    ["counts from 1", "--one-game", "--from-one", { first: 1 }],
    ["prints prompts", "--one-game", "--prompts", { say: PROMPT, read: `map(int, input(f"Score {guess}: ").split())` }],
    [
      "prints another code first",
      "--one-game --prompts",
      "--prompts Guess",
      { say: PROMPT, before: "print('Colors: 0 1 2')" },
    ],
    [
      "asks for each count",
      "--one-game --prompts",
      "--two-lines",
      { read: `int(input("Black? ")), int(input("White? "))` },
    ],
  ])("one that %s is told the flag, and is measured with it", (name, flags, flag, habits) => {
    const failed = JSON.parse(arena(`${SMALL} 60 ${flags}`, chatty(habits)).stdout);
    expect(failed).toMatchObject({ ok: false, text: expect.stringContaining(flag.split(" ")[0]) });
    const { total } = player().json("strategy --method first-consistent --pegs 3 --colors 3");
    const mended = arena(`${SMALL} ${name.includes("new") ? 3 : 60} ${flags} ${flag}`, chatty(habits));
    expect(JSON.parse(mended.stdout)).toMatchObject({ ok: true, total, inconsistent: 0 });
  });

  test.skipIf(!hasCompiler)("one that never flushes plays on a terminal", () => {
    const program = compile(readFileSync(join(ROOT, "examples/bot.c"), "utf8").replace("fflush(stdout);", ""));
    expect(arena("--timeout 0.2", [program]).stderr).toContain("--terminal");
    const { total } = player().json("strategy --method first-consistent --pegs 2 --colors 3");
    expect(JSON.parse(arena("--json --terminal --pegs 2 --colors 3", [program]).stdout).total).toBe(total);
  });

  test("one that answers the line new with more codes is told to play one game", () => {
    expect(arena("--prompts Guess", ["sh", "-c", "echo Guess 1111; echo Guess 2222; cat"]).stderr).toContain(
      "--one-game",
    );
  });

  test("guesses against its own feedback are counted", () => {
    const stubborn = chatty({
      before:
        "codes = [(0, 0, 0)] + codes; score = lambda a, b: (black, white); from itertools import count; turn = count()",
      say: "print(*codes[next(turn)], flush=True)",
    });
    // It plays 0 0 0 and then every code in order, and only 0 0 0 ends it before the second guess.
    const { stdout } = arena("--pegs 3 --colors 3 --one-game", stubborn);
    const [, against, all] = /against its own feedback in (\d+) of (\d+) guesses/.exec(stdout).map(Number);
    expect([against > 26, all]).toEqual([true, 404]);
  });
});

describe.skipIf(process.platform === "win32")("a bot is not blamed for silence", () => {
  test("if it exits while its child holds the pipe", () => {
    expect(arena("--timeout 100", ["sh", "-c", "sleep 200 & exit 3"]).stderr).toContain("ended with status 3");
  });

  test("if it is suspended along with the arena", async () => {
    const sleeper = `(line) => { if (line === "1 0") return; if (!n++) { console.error(process.pid); process.kill(process.pid, "SIGSTOP") } console.log("1") }`;
    const flags = "arena --pegs 1 --colors 2 --no-leading-zero --timeout 3 --".split(" ");
    const running = player().start([...flags, ...bot(sleeper, "let n = 0")]);
    await expect.poll(() => running.stderr).toMatch(/^\d+\n/);
    running.child.kill("SIGSTOP");
    await sleep(3500);
    running.child.kill("SIGCONT");
    await sleep(100);
    process.kill(Number.parseInt(running.stderr, 10), "SIGCONT");
    expect(await running.status).toBe(0);
  });
});
