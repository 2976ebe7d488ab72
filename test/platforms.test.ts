// The command under shells, limits and redirections as people have them.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, player } from "./support/command.ts";

describe.skipIf(process.platform !== "linux")("in a shell", () => {
  function shell(script) {
    const { options } = player({ NODE: process.execPath, BIN });
    const prelude = 'mastermind() { "$NODE" "$BIN" "$@"; }; ';
    return spawnSync("bash", ["-c", prelude + script], { ...options, encoding: "utf8", timeout: 60_000 });
  }

  test.each(["zz", "help", "''"])("a flood of %s ends once its output is closed", (line) => {
    const { stdout } = shell(`yes ${line} | { mastermind 2>/dev/null; echo $? > status; } | head -1; cat status`);
    expect(stdout).toBe("Welcome to MasterMind!!!\n0\n");
  });

  test("with too few addresses for WebAssembly, the plain kernel serves and says so", () => {
    const { stdout, stderr } = shell("ulimit -v 4000000; mastermind hint 0011=1,0 2233=0,1 --explain --json");
    expect(stdout).toBe(player().run("hint 0011=1,0 2233=0,1 --explain --json").stdout);
    // A later Node notices the limit, and reserves less.
    const probe = shell('ulimit -v 4000000; "$NODE" -e "new WebAssembly.Memory({ initial: 1, maximum: 1 })"');
    expect(stderr).toMatch(probe.status === 0 ? /^$/ : /^WebAssembly could not.*plain solver is used\.\n$/);
  });

  test("a bot may open /dev/stdin and /dev/stdout", () => {
    const bot = "while read line; do case $line in new*) echo 0;; 0*) echo 1;; esac > /dev/stdout; done < /dev/stdin";
    expect(JSON.parse(shell(`mastermind arena --json --pegs 1 --colors 2 -- sh -c '${bot}'`).stdout).total).toBe(3);
  });

  test("an export to an open file is appended to it", () => {
    const { stdout } = shell(
      "echo old > log; mastermind stats --export /dev/stdout >> log; mastermind stats --export /dev/fd/3 3>> log >&2; cat log",
    );
    expect(stdout).toBe(`old\n${'{"format":1,"games":[\n\n]}\n'.repeat(2)}`);
  });

  test("a proof with no terminal, as under nohup, outlives a hang-up", async () => {
    const { home, start } = player();
    const work = start("strategy --preset super --method optimal --threads 1 --checkpoint proof");
    await expect.poll(() => existsSync(join(home, "proof"))).toBe(true);
    work.child.kill("SIGHUP");
    work.child.kill("SIGTERM");
    expect(await work.status).toBe(143);
  });

  test("a signal is heard in a flood, before the lines that are waiting", async () => {
    const work = player().start("--no-save");
    work.child.stdin.write("z\n".repeat(30_000));
    await once(work.child.stderr, "data");
    work.child.kill("SIGTERM");
    expect([await work.status, work.stderr.split("\n").length < 30_000]).toEqual([143, true]);
  });
});

test.each(["stats --export kept", "strategy --method knuth --out kept"])("%s leaves a read-only file", (command) => {
  const { home, run } = player();
  writeFileSync(join(home, "kept"), "mine");
  chmodSync(join(home, "kept"), 0o444);
  expect(run(command)).toMatchObject({ status: 2, stderr: '"kept" could not be written: it is read-only.\n' });
  expect(readFileSync(join(home, "kept"), "utf8")).toBe("mine");
});

describe("as PowerShell passes arguments", () => {
  test("a list has spaces for its commas", () => {
    const { json } = player();
    expect(json(["strategy", "--pegs", "2", "--method", "knuth entropy"]).methods).toHaveLength(2);
    expect(json(["hint", "--keys", "X O", "0011=XO", "2233=0 0"])).toEqual(json("hint 0011=1,1 2233=0,0"));
  });

  test("a command has no -- before it", () => {
    const { home, run } = player();
    const bot =
      'require("readline").createInterface(process.stdin).on("line", (l) => l[0] === "1" || console.log(+(l[0] === "0")))';
    const arena = (flags) => run(["arena", "--pegs", "1", "--colors", "2", ...flags, process.execPath, "-e", bot]);
    expect(arena([]).status).toBe(0);
    expect(arena(["--turns", "1"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("1 secret takes more than 1 turn"),
    });
    expect(arena(["--jsn"])).toMatchObject({ status: 2, stderr: expect.stringContaining("unknown option '--jsn'") });
    writeFileSync(join(home, "a.js"), "process.abort()");
    const { programs } = JSON.parse(run("check --json --each a.js node --no-warnings").stdout);
    expect(programs.map(({ program, error }) => [program, error])).toEqual([["a.js", undefined]]);
  });
});

test("verify holds a strategy to --turns", () => {
  const { run } = player();
  run("strategy --method optimal --out tree");
  expect(run("verify tree --turns 6").status).toBe(0);
  expect(run("verify tree --turns 5")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("more than 5 turns"),
  });
});

test.each([
  ["score 0011 0012 --turns 3", "--turns"],
  ["review 0011=4,0 --turns 3", "--turns"],
  ["solve --secret 0011 --method knuth --turns 3", "--turns"],
  ["puzzle --json --seed 1 --no-board", "--no-board"],
  ["learn --seed 1", "--seed"],
  ["stats --labels ABCDEF", "--labels"],
  ["score 0011 0012 --free-guesses", "--free-guesses"],
  ["hint --keys X,O", "--keys"],
])("%s says that its flag does nothing", (command, flag) => {
  expect(player().run(command)).toMatchObject({ status: 0, stderr: `${flag} has no effect here.\n` });
});
