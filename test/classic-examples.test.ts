// The one-file games. Neither has a way to set its secret, so the tests replace the randomness under it.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { toolPath } from "../scripts/tools.js";
import * as library from "../src/library/index.ts";
import SAMPLES from "./fixtures/classic-games.json" with { type: "json" };
import { lines, ROOT, scratch } from "./support/command.ts";
import { classicSource, compile, hasCompiler } from "./support/programs.ts";

const FUNCTIONS =
  "fillBoard getUserGuess numPerfectMatches copyArray markOutCorrect numWrongPlaceMatches greeting printArray printWinner";

const FIXED_RAND = `
  int rand(void) { static char *next; if (!next) next = getenv("SECRET"); return (int)strtol(next, &next, 10); }`;

/** Each gives a command that draws the secret in $SECRET. */
const BUILDERS = {
  c: (source) => [compile(source + FIXED_RAND, "-std=c99", "-Wall", "-Wextra", "-Werror")],
  ts(source, colors) {
    const [game, random] = ["mastermind.ts", "random.mjs"].map((name) => join(scratch(), name));
    writeFileSync(game, source);
    // The loader draws random numbers too, so only the game's own draws are replaced.
    writeFileSync(
      random,
      `const pegs = process.env.SECRET.split(" "), { random } = Math;
       Math.random = () => new Error().stack.includes("fillBoard") ? (Number(pegs.shift()) + 0.5) / ${colors} : random();`,
    );
    return [process.execPath, toolPath("tsx", "tsx"), "--import", pathToFileURL(random).href, game];
  },
};

const anyTime = (text) => text.replace(/ \d+:[0-5]\d!!!/, " M:SS!!!").replaceAll("\r", "");

describe.each(hasCompiler ? ["c", "ts"] : ["ts"])("mastermind.%s", (language) => {
  const build = (rules) => {
    const [program, ...args] = BUILDERS[language](classicSource(language, rules), rules.colors);
    return (secret, input) => {
      const env = { ...process.env, SECRET: secret };
      const { status, stdout } = spawnSync(program, args, { env, input, encoding: "utf8" });
      return [status, anyTime(stdout)];
    };
  };

  test("has the nine functions, each under its contract, in at most 220 lines that import nothing of ours", () => {
    const source = classicSource(language);
    const contracts = source.matchAll(/Pre-condition:[^/]*Post-condition:[^/]*\*\/\n[\w ]*?(\w+)\(/g);
    expect([...contracts].map(([, name]) => name).join(" ")).toBe(FUNCTIONS);
    expect(source.trimEnd().split("\n").length).toBeLessThanOrEqual(220);
    expect(source).not.toMatch(/#include "|from "(?!node:)/);
  });

  test("plays the two sample games, and stops where the input does", () => {
    const play = build(library.presets.classic);
    for (const { secret, stdin, stdout } of SAMPLES)
      expect(play(secret, lines(...stdin))).toEqual([0, anyTime(lines(...stdout))]);
    expect(play("1 2 3 4", "")).toEqual([1, lines(library.greeting(library.presets.classic))]);
  });

  test.each([
    { pegs: 4, colors: 6, turns: 99 },
    { pegs: 6, colors: 3, turns: 98 },
    { pegs: 3, colors: 12, turns: 40 },
  ])("says what the library says with $pegs pegs, $colors colors and $turns turns", (sizes) => {
    const rules = library.makeRules(sizes);
    const play = build(rules);
    const random = library.seededRandom("one file");
    for (let round = 0; round < (language === "c" ? 20 : 2); round++) {
      let game = library.newGame(rules, library.drawSecret(rules, random));
      while (library.outcome(game) === "playing") {
        const winsLast = round % 2 === 1 && library.turnsLeft(game) === 1;
        game = library.playGuess(game, winsLast ? game.secret : library.drawSecret(rules, random));
      }
      const { secret, rows } = game;
      const ending =
        library.outcome(game) === "won" ? library.announceWin(rows.length, 0) : library.announceLoss(rules, secret);
      expect(play(secret.join(" "), lines(...rows.map(({ guess }) => guess.join(" "))))).toEqual([
        0,
        anyTime(lines(library.greeting(rules), ...rows.map(library.announceFeedback), ending)),
      ]);
    }
  });
});

test("the TypeScript game type-checks strictly, and needs only its types removed", () => {
  const flags = ["--ignoreConfig", "--strict", "--noEmit", "--erasableSyntaxOnly", "--skipLibCheck", "--types", "node"];
  const args = [toolPath("typescript", "tsc"), ...flags, "--module", "nodenext", "examples/classic/mastermind.ts"];
  expect(execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })).toBe("");
});
