import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { csvParse } from "d3-dsv";
import { describe, expect, test } from "vitest";
import { readClues, score } from "../src/library/index.ts";
import { BIN, player } from "./support/command.ts";
import { hasCompiler, PYTHON } from "./support/programs.ts";
import { BY_CLOCK, inC, inPython } from "./support/students.ts";

async function check(command, flags = []) {
  const running = player().start(["check", "--json", ...flags, "--", ...command]);
  const status = await running.status;
  expect(running.stderr).toBe("");
  return { status, ...JSON.parse(running.stdout) };
}

const MARK_GUESS = "guessLeft[slot] = USED;";
const MARK_SECRET = "answerLeft[other] = USED;";
const FEEDBACK = 'printf("You have %d perfect';
const WIN = /if \(perfect == NUM_PEGS\)/;
const AFTER_WIN = /start\)\);\s+return 0;/;
const AFTER_LOSS = "printArray(answer, NUM_PEGS);";
const DRAW = "rand() % NUM_COLORS";

const RIGHT = {
  "seeds by the clock, and ends with a pause": () =>
    inC([BY_CLOCK, [AFTER_WIN, 'start)); system("PAUSE"); return 0;'], [AFTER_LOSS, `${AFTER_LOSS} system("PAUSE");`]]),
  "waits for a key at the end, spaces oddly, and leaves a status": () =>
    inC([
      [AFTER_WIN, 'start)); puts("Press any key"); getchar(); getchar(); return 7;'],
      [AFTER_LOSS, `${AFTER_LOSS} getchar(); getchar();`],
      [FEEDBACK, 'printf("\\n  You have  %d perfect'],
      ['printf(" ");', ""],
    ]),
  "clears the screen, debugs on stderr, and is slow to give its verdict": () =>
    inC([
      ["greeting();", 'printf("\\033[2J"); greeting();'],
      [FEEDBACK, `fprintf(stderr, "turn %d: %d\\n", turn, answer[0]); ${FEEDBACK}`],
      ['printf("Sorry', 'usleep(600000); printf("Sorry'],
    ]),
  "prints its greeting in fits and starts": () =>
    inC([
      ['printf("At each', 'usleep(30000); printf("At each'],
      ["greeting();", "setbuf(stdout, 0); greeting();"],
    ]),
  "is in Python, with a bare prompt": () => inPython([["input()", 'input("> ")']]),
  "is our own": () => [process.execPath, BIN, "--no-board", "--no-save"],
};

/** The kinds of fault, what the first must say, and the program. */
const WRONG = {
  "counts a peg of the secret twice": [
    "scoring",
    "a peg of the secret is counted twice",
    () => inC([[MARK_SECRET, ""]]),
  ],
  "counts a peg of the guess twice": ["scoring", "a peg of the guess is counted twice", () => inC([[MARK_GUESS, ""]])],
  "marks out nothing": [
    "scoring",
    "every pair",
    () =>
      inC([
        [MARK_GUESS, ""],
        [MARK_SECRET, ""],
      ]),
  ],
  "counts perfect matches again": [
    "scoring",
    "a perfect match is counted twice",
    () => inC([["markOutCorrect(guessLeft, answerLeft);", ""]]),
  ],
  "marks with a color": ["scoring", "only ever too few", () => inC([["USED (-1)", "USED 0"]])],
  "skips the last slot": [
    "scoring",
    "a loop skips a slot",
    () => inC([[/(?<=int matches = 0;\s+for \(int slot = 0; slot < )NUM_PEGS/, "NUM_PEGS - 1"]]),
  ],
  "swaps the counts": ["scoring", "wrong order", () => inC([["perfect, imperfect);", "imperfect, perfect);"]])],
  "scores in the secret itself": [
    "scoring secret",
    "writes into the secret",
    () => inC([["int answerLeft[NUM_PEGS];", "int *answerLeft = answer;"]]),
  ],
  "draws again on every turn": [
    "scoring",
    "new secret",
    () => inC([["getUserGuess(guess);", "getUserGuess(guess); fillBoard(answer);"]]),
  ],
  "asks whether a color is in the secret": [
    "scoring",
    "a peg of the secret is counted twice",
    () => inPython([[/imperfect = sum.*/, "imperfect = sum(b != a and b in secret for a, b in zip(secret, guess))"]]),
  ],
  "compares text with numbers": ["scoring", "the guess is text", () => inPython([["int(word)", "word"]])],
  "draws from too few colors": ["secret", "none had a 4 or 5", () => inC([[DRAW, "rand() % NUM_PEGS"]])],
  "counts by sets": [
    "scoring",
    "but the program gave",
    () => inPython([[/imperfect = sum.*/, "imperfect = len(set(secret) & set(guess)) - perfect"]]),
  ],
  "has a turn too few": ["turns", "after 9 guesses", () => inC([["turn <= MAX_TURNS", "turn < MAX_TURNS"]])],
  "has a turn too many, and says so": ["turns", "answered guess 11", () => inC([], { turns: 11 })],
  "reads a guess too many": [
    "turns",
    "waited for guess 11",
    () => inC([['printf("Sorry', 'getUserGuess(guess); printf("Sorry']]),
  ],
  "has no last turn": ["turns", "answered guess 11", () => inPython([["range(1, 11)", "range(1, 1000)"]])],
  "misses a win on the last turn": [
    "ending",
    "last one cannot win",
    () => inC([[WIN, "if (perfect == NUM_PEGS && turn < MAX_TURNS)"]]),
  ],
  "counts turns from 0": ["ending", "off by one", () => inPython([["{turn} turns", "{turn - 1} turns"]])],
  "wins too easily": ["ending", "no guess had 4 perfect", () => inC([[WIN, "if (perfect + imperfect == NUM_PEGS)"]])],
  "loses after winning": ["ending", "both a win and a loss", () => inC([[AFTER_WIN, "start)); break;"]])],
  "goes on after a win": ["ending", "The likely slip", () => inC([[AFTER_WIN, "start));"]])],
  "never seeds": ["secret", "not seeded", () => inC([[BY_CLOCK[0], ""]])],
  "draws from 1": ["secret", "colors run from 0 to 5", () => inC([[DRAW, `${DRAW} + 1`]])],
  "draws a color too many": ["secret", "off by one", () => inPython([["randint(0, 5)", "randint(0, 6)"]])],
  "seeds before each peg": ["secret", "all one color", () => inC([[DRAW, `(srand(getpid()), ${DRAW})`]])],
  "reveals the guess": [
    "secret",
    "scored by another secret",
    () => inC([[AFTER_LOSS, "printArray(guess, NUM_PEGS);"]]),
  ],
  "does not pad the seconds": ["time", "M:SS", () => inC([["%02d", "%d"]])],
  "pads the minutes": ["time", "M:SS", () => inPython([["{seconds // 60}", "{seconds // 60:02}"]])],
  "swaps minutes and seconds": [
    "time",
    "the game took under",
    () => inC([["num_turns, minutes, seconds", "num_turns, seconds, minutes"]]),
  ],
  "misspells the greeting": ["wording", "The greeting differs", () => inC([["to MasterMind", "to Mastermind"]])],
  "has its own feedback line": [
    "wording",
    "The feedback differs",
    () => inC([["You have %d perfect matches and %d imperfect matches.", "Black: %d, white: %d"]]),
  ],
  "prompts for each guess": [
    "wording",
    "does not have",
    () => inPython([["input()", '(print(f"Guess {turn}: ", end="") or input())']]),
  ],
  "keeps its secret": ["wording", "is missing", () => inC([[/printf\("Here is.*?NUM_PEGS\);/s, ""]])],
  "gives the winning guess no feedback": [
    "wording",
    "feedback for the last guess is missing",
    () => inC([[FEEDBACK, `if (perfect < 4) ${FEEDBACK}`]]),
  ],
  "has its own words, and a slip": [
    "scoring wording",
    "secret is counted twice",
    () =>
      inC([
        [MARK_SECRET, ""],
        ['imperfect matches.\\n", perfect', 'misplaced.\\n", perfect'],
      ]),
  ],
  "reads without &": ["crash", "SIGSEGV before it answered guess 1", () => inC([["&board[slot]", "(int *)1"]])],
  "crashes as it ends": ["crash", "SIGABRT at the end", () => inC([[AFTER_LOSS, `${AFTER_LOSS} abort();`]])],
  throws: ["crash", "status 1", () => inPython([["seconds // 60", "second // 60"]])],
  spins: ["hang", "no answer to guess 3", () => inC([[FEEDBACK, `while (turn == 3) sleep(1); ${FEEDBACK}`]])],
  floods: ["hang", "printed without end", () => inC([[FEEDBACK, `for (;;) ${FEEDBACK}`]])],
  "never ends": ["hang", "did not end", () => inC([[AFTER_LOSS, `${AFTER_LOSS} for (;;) sleep(1);`]])],
};

// A check mostly waits, so these run side by side.
describe.skipIf(!hasCompiler || !PYTHON || process.platform === "win32")("check", () => {
  test("finds no fault in a right program, whatever its habits", async () => {
    await Promise.all(
      Object.entries(RIGHT).map(async ([name, build]) =>
        expect(await check(build(), ["--timeout", "30"]), name).toMatchObject({ status: 0, ok: true, faults: [] }),
      ),
    );
  });

  test("names the one slip of each wrong program", async () => {
    const programs = Object.values(WRONG).map(([, , build]) => build()[0]);
    const halves = [programs.slice(0, programs.length / 2), programs.slice(programs.length / 2)];
    const reports = (await Promise.all(halves.map((half) => check([], ["--each", ...half])))).flatMap(
      (result) => result.programs,
    );
    for (const [index, [name, [kinds, words]]] of Object.entries(WRONG).entries()) {
      const { faults } = reports[index];
      const found = [faults.map(({ kind }) => kind).join(" "), faults[0]?.text];
      expect.soft(found, `${name}: ${JSON.stringify(faults)}`).toEqual([kinds, expect.stringContaining(words)]);
    }
  });

  test("tries everything, on other sizes too, and lists what it cannot", async () => {
    const [classic, larger, huge, unflagged] = await Promise.all([
      check(inC()),
      check(inC([], { pegs: 5, colors: 8, turns: 12 }), "--pegs 5 --colors 8 --turns 12".split(" ")),
      check(inC([], { pegs: 8, colors: 12, turns: 2 }), "--pegs 8 --colors 12 --turns 2".split(" ")),
      check(inC([], { pegs: 5 }), ["--timeout", "2"]),
    ]);
    for (const report of [classic, larger]) expect(report).toMatchObject({ ok: true, untested: [] });
    expect(huge).toMatchObject({ ok: true, untested: expect.arrayContaining(["a win on the last turn"]) });
    expect(unflagged.faults).toMatchObject([{ kind: "hang", text: expect.stringContaining("add --pegs 5") }]);
  });

  test("shows a wrong score as a tutor would, in a game that proves it", async () => {
    const program = inC([[MARK_SECRET, ""]]);
    const drawn = player().start(["check", "--", ...program]);
    const [{ game, line, expected, why }] = (await check(program)).faults;
    const lines = game.split("\n");
    const [guess, secret] = [lines[line - 2], lines.findLast((some) => /\d \d \d \d$/.test(some))].map((text) =>
      text.match(/\d/g).map(Number),
    );
    const { black, white } = score(secret, guess);
    expect(expected).toBe(`You have ${black} perfect matches and ${white} imperfect matches.`);
    expect(readClues(lines.slice(0, line).join("\n")).clues.at(-1).white).toBeGreaterThan(white);
    expect(why.join("\n")).toMatch(/already counted/);
    expect(await drawn.status).toBe(1);
    expect(drawn.stdout).toMatch(
      /your own rights.*scoring: Against the secret.* wrong {2}You have.*should be {2}You have.*Slot 4.*1 fault in \d+ games: scoring\.\n$/s,
    );
  });

  test.each(["its end", "Ctrl-C"])("leaves none of a program's children after %s", async (ending) => {
    const { home, start } = player();
    const spawns = "system(\"trap '' HUP; sleep 100 & echo $! >> children\"); greeting();";
    const running = start(["check", "--", ...inC([["greeting();", spawns]])]);
    const children = () => readFileSync(join(home, "children"), "utf8").trim().split("\n");
    await expect.poll(children).toSatisfy((ids) => ids.length > 1);
    if (ending === "Ctrl-C") running.child.kill("SIGINT");
    expect(await running.status).toBe(ending === "Ctrl-C" ? 130 : 0);
    const states = () => spawnSync("ps", ["-o", "stat=", "-p", children().join()], { encoding: "utf8" }).stdout;
    await expect.poll(states).toMatch(/^(Z.*\n)*$/);
  });

  test("--each keeps the order, goes on past a missing program, and writes a grade sheet of text", async () => {
    const { home, start } = player();
    const programs = { "=1+1": inC(), 'José, "b";@c': inC([["Welcome", "\\033[31m=HYPERLINK"]]), "007": ["/bin/true"] };
    for (const [name, [path]] of Object.entries(programs)) cpSync(path, join(home, name));
    const given = [...Object.keys(programs), "missing"];
    const running = start(["check", "--each", ...given, "--json", "--csv", "grades.csv"]);
    expect([await running.status, running.stderr]).toEqual([
      2,
      expect.stringMatching(/^"missing" could not be started.*\n$/),
    ]);
    expect(JSON.parse(running.stdout).programs.map(({ program, ok }) => [program, ok])).toEqual(
      given.map((name, index) => [name, index === 0]),
    );
    const sheet = csvParse(readFileSync(join(home, "grades.csv"), "utf8").replace(/^\uFEFF/, ""));
    expect(sheet.map(({ program, ok, wording }) => [program, ok, wording])).toEqual([
      ["'=1+1", "yes", "0"],
      ['José, "b";\'@c', "no", "1"],
      ["'007", "no", "1"],
      ["missing", "no", "0"],
    ]);
  });

  test.each([
    ["check", "Name the program"],
    ["check -- ./missing", "could not be started"],
    ["check -- mastermind.c", "compile a source file first"],
    ["check --csv no/such/folder -- true", "could not be written"],
    ["check --pegs 17 -- true", "from 1 to 16"],
  ])("%s is refused", (args, words) => {
    expect(player().run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});
