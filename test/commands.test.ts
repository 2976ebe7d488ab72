import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { lines, player, ROOT, scratch } from "./support/command.ts";

test.each([
  "",
  "play",
  "web",
  "score",
  "hint",
  "solve",
  "review",
  "puzzle",
  "learn",
  "strategy",
  "verify",
  "stats",
  "check",
  "arena",
  "rules",
])("mastermind %s --help has an example", (command) => {
  expect(player().run(`${command} --help`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Examples:\n {2}mastermind/),
  });
});

test("score gives the counts, and the reasons", () => {
  const { run, json } = player();
  expect(json("score 5145 4521")).toEqual({ black: 0, white: 3 });
  expect(run("score 0123 0011 --explain").stdout).toMatch(/Slot 2 .*only 0 is already counted/);
});

describe("hint", () => {
  test("reads a file in any encoding, stdin and arguments alike", () => {
    const { home, json } = player();
    const expected = json("hint 0011=1,0 2233=0,1");
    const text = "guess;white;black\r\n0011;0;1\r\n2233;1;0\r\n";
    const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
    for (const bytes of [`\uFEFF${text}`, wide, Buffer.from(wide).swap16(), wide.subarray(2)]) {
      writeFileSync(join(home, "clues.csv"), bytes);
      expect(json("hint --file clues.csv")).toEqual(expected);
    }
    expect(json("hint --file - 2233=0,1", "0011 1 0")).toEqual(expected);
    expect(expected).toMatchObject({ remaining: 48, exact: true, winChance: 1 });
  });

  test("exits 1 with repairs when nothing fits, and 2 on what cannot be read", () => {
    const { run } = player();
    const none = run("hint 0000=1,0 0000=2,0 --json");
    expect([none.status, JSON.parse(none.stdout)]).toMatchObject([
      1,
      { remaining: 0, guess: null, repairs: [{ row: 2, black: 1, white: 0, remaining: 500 }, { row: 1 }] },
    ]);
    expect(run("hint --file missing")).toMatchObject({ status: 2, stderr: expect.stringContaining("no such file") });
    expect(run("hint --file -", "#".repeat(2 ** 20 + 1))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("1 MiB"),
    });
  });
});

describe("solve", () => {
  test("breaks a given code", () => {
    const { rows, won } = player().json("solve --secret 5145");
    expect([won, rows[0].guess, rows.at(-1).guess]).toEqual([true, [0, 0, 1, 2], [5, 1, 4, 5]]);
  });

  test("echoes feedback, takes overrides, edits and undos, and refuses the impossible", () => {
    const input = lines("3 1", "bw", "undo", "play 5555", "2 black", "5140=1,1", "edit 2 3,0", "5145 4 0");
    const { status, stdout, stderr } = player().run("solve --json", input);
    expect(stderr).toMatch(/No guess can score.*0 0 1 2 scored 1 black and 1 white/s);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      { won: true, rows: [{ guess: [5, 5, 5, 5], black: 2 }, { black: 3, white: 0 }, { black: 4 }] },
    ]);
  });

  test("undoes a correction, a secret and a clearing, and shows a corrected row's old score", () => {
    const start = ["solve", "--labels", "ABCDE", "CAAC=1,1", "AEAD=2,0", "ABAB=2,0"];
    const { run, json } = player();
    const before = json(start, "quit").rows;
    for (const change of ["fix 1", "secret EEEE", "clear", "undo 2", "edit 1 0,0"]) {
      const after = json(start, lines(change, "quit")).rows;
      expect(after).not.toEqual(before);
      expect(json(start, lines(change, "undo", "quit")).rows).toEqual(before);
      expect(json(start, lines(change, "undo", "redo", "quit")).rows).toEqual(after);
    }
    // This secret makes row 3 a win, which must not end it all before it can be undone.
    expect(json(start, lines("secret ABAB", "undo", "quit")).rows).toEqual(before);
    expect(run(start, lines("edit 1 0,2", "rows")).stdout).toMatch(/╯\nRow 1 was 1 black and 1 white/);
  });

  test.skipIf(process.platform === "win32")(
    "keeps its rows when it is killed, and starts afresh unless told to resume",
    async () => {
      const { start, run, json } = player();
      const first = start("solve --hard --preset rainbow");
      first.child.stdin.write(lines("1 1", "0 2"));
      await expect.poll(() => first.stdout).toContain("Guess 3");
      first.child.kill("SIGKILL");
      await first.status;
      expect(json("solve", "4 0").rows).toHaveLength(1);
      expect(json("solve --resume", lines("undo", "4 0"))).toMatchObject({
        won: true,
        rows: [{ guess: [0, 1, 2, 3] }, {}],
      });
      expect(run("solve --resume")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("no interrupted rows"),
      });
    },
  );

  test("repairs a slip, by choice or from the secret", () => {
    const rows = ["CAAC=1,1", "AEAD=2,0", "ABAB=2,0"];
    const { run } = player();
    expect(run("solve --labels ABCDE", lines(...rows, "fix 1"))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/No code fits.*Row 2: A E A D scored 1 black and 1 white.\n4 codes fit/s),
    });
    expect(run("solve --labels ABCDE", lines(...rows, "ABCD", "quit")).stdout).toMatch(
      /Row 1 should be 0 black and 2 white.*Slot 4/s,
    );
    expect(run(["review", "--labels", "ABCDE", "--secret", "ABCD", ...rows])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("Row 1 should be 0 black and 2 white"),
    });
  });
});

describe("strategy and verify", () => {
  test("write a tree that verifies, and catch a wrong one", () => {
    const { home, run, json } = player();
    expect(run("strategy --method minimax --out tree.json").stdout).toMatch(/5801.*4\.4761.*694 █/s);
    expect(json("verify tree.json")).toMatchObject({ codes: 1296, total: 5801, worst: 5 });
    const file = JSON.parse(readFileSync(join(home, "tree.json"), "utf8"));
    delete file.tree.next["0,0"];
    expect(run("verify -", JSON.stringify(file))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("never finds 2 2 2 2"),
    });
    expect(run("verify tree.json --pegs 5").stderr).toContain("--pegs");
    truncateSync(join(home, "tree.json"), 2 ** 28 + 1);
    expect(run("verify tree.json")).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
  });

  test("an impossible limit is a proven no, and a bad path is refused", () => {
    expect(player().run("strategy --method optimal --max-guesses 4").status).toBe(1);
    expect(player().run("strategy --method optimal --out no/such/folder")).toMatchObject({ status: 2, stdout: "" });
  });

  test.each([
    "--pegs 5 --colors 5 --method optimal",
    "--pegs 5 --colors 6 --method search --width 2",
    "--pegs 5 --colors 7 --method entropy",
  ])("threads don't change the tree of %s", (flags) => {
    const { home, run } = player();
    const [one, three] = [1, 3].map((threads) => {
      const { stdout, stderr } = run(`strategy ${flags} --threads ${threads} --out tree.json`);
      // A thread that fails says so here.
      expect(stderr).toBe("");
      return stdout + readFileSync(join(home, "tree.json"), "utf8");
    });
    expect(three === one).toBe(true);
  });

  test("a thread that crashes is reported, and the result stands", async () => {
    const { home, start } = player();
    writeFileSync(
      join(home, "crash.cjs"),
      'if (require("node:worker_threads").threadId > 1) throw new Error("broken");',
    );
    const search = start("strategy --pegs 5 --colors 5 --method optimal --threads 3", ["--require", "./crash.cjs"]);
    expect([await search.status, search.stderr]).toEqual([0, "A thread failed, so this will take longer: broken\n"]);
    expect(search.stdout).toContain("13496");
  });

  test.skipIf(!existsSync("/dev/full"))("the figures are printed even if the tree cannot be written", () => {
    expect(player().run("strategy --method minimax --out /dev/full")).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("5801"),
      stderr: expect.stringContaining("no space left"),
    });
  });

  test("running out of memory gets one sentence", async () => {
    const work = player().start("hint --pegs 7 --colors 8 --limit 2000000", ["--max-old-space-size=48"]);
    expect([await work.status, work.stderr]).toEqual([
      2,
      expect.stringMatching(/^There is not enough memory[^\n]*\n$/),
    ]);
  });
});

describe.skipIf(process.platform === "win32")("a signal", () => {
  test.each([
    ["SIGINT", 130, "strategy --preset super --method optimal --threads 2 --out tree.json"],
    ["SIGTERM", 143, "strategy --preset super --method optimal --threads 1"],
    ["SIGTERM", 143, "strategy --pegs 4 --colors 6 --feedback black --method optimal --threads 1"],
    ["SIGHUP", 129, "puzzle --pegs 5 --colors 20 --no-repeats --level easy --seed a"],
  ])("%s ends long work with %d, and leaves no file", async (signal, status, args) => {
    const { home, start } = player();
    const work = start(args);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    work.child.kill(signal);
    expect([await work.status, work.stdout, work.stderr, readdirSync(home)]).toEqual([status, "", "", []]);
  });

  test("ends verify like any other command", async () => {
    const work = player().start("verify -");
    // A pipe holds less than this, so once it is written the command is reading, and it still waits for more.
    await new Promise((resolve) => work.child.stdin.write(" ".repeat(2 ** 22), resolve));
    work.child.kill("SIGTERM");
    expect([await work.status, work.stdout, work.stderr]).toEqual([143, "", ""]);
  });

  test("ends a long listing before its end", async () => {
    const work = player().start("hint --pegs 7 --colors 8 --limit 2000000");
    await once(work.child.stdout, "data");
    work.child.kill("SIGINT");
    expect([await work.status, work.stdout.includes("best guess")]).toEqual([130, false]);
  });
});

test("an incomplete list of repairs, and a review's estimates, say what they are", () => {
  const { run } = player();
  const row = "0 1 2 3 4 5 6 7 8 9";
  expect(run(["hint", "--pegs", "10", "--colors", "20", `${row}=1,1`, `${row}=2,1`]).stdout).toContain(
    "may be other corrections",
  );
  expect(run("review --preset super 12345=1,0 45678=0,3 --details").stdout).toMatch(
    /The figures for rows? 1.* are estimates/,
  );
  expect(run("review 0011=1,0").stdout).not.toContain("estimate");
});

test.skipIf(process.platform !== "linux")("web says when the browser's launcher fails", async () => {
  const server = player({ BROWSER: "false", DISPLAY: "", WAYLAND_DISPLAY: "", XDG_CURRENT_DESKTOP: "X-Generic" }).start(
    "web --port 0",
  );
  await expect.poll(() => server.stderr).toContain("No browser could be opened");
});

test("web goes on when its files vanish, and serves them once they are back", async () => {
  const copy = scratch();
  for (const path of ["dist/cli", "dist/web", "package.json"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  const server = spawn(process.execPath, [join(copy, "dist/cli/main.cjs"), "web", "--no-open", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const url = String((await once(server.stdout, "data"))[0]).trim();
  rmSync(join(copy, "dist/web"), { recursive: true });
  expect((await fetch(url)).status).toBe(404);
  cpSync(join(ROOT, "dist/web"), join(copy, "dist/web"), { recursive: true });
  expect(await (await fetch(`${url}licenses.md`)).text()).toMatch(/preact.*SIL OPEN FONT LICENSE.*workbox-precaching/s);
});

test("web serves its folder and nothing else, on loopback, and says when the port is taken", async () => {
  const { start, run } = player();
  const server = start("web --no-open --port 0");
  await expect.poll(() => server.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  const { port } = new URL(server.stdout);
  const statusOf = (path) =>
    new Promise((resolve) =>
      get({ host: "127.0.0.1", port, path }, (response) => resolve(response.resume().statusCode)),
    );
  const paths = ["/", "/../cli/main.cjs", "/%2e%2e/cli/main.cjs", "/..%5ccli%5cmain.cjs", "/%"];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404, 404]);
  expect(run(`web --no-open --port ${port}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("is taken") });
});
