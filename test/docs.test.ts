import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseClue, parseCode, parseFeedback, presets } from "../src/library/index.ts";
import { player, ROOT } from "./support/command.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (language) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, body]) => body),
  );

/** "..." in an example's output stands for any text. */
function patternOf(output) {
  const parts = output.trim().split("...");
  return new RegExp(`^${parts.map((part) => part.replace(/[^\w\s]/g, "\\$&")).join(".*")}$`, "s");
}

describe("the docs' examples", () => {
  const commands = blocks("console")
    .flatMap((body) => body.split(/^\$ /m).slice(1))
    .map((text) => text.split(/\n(.*)/s));

  test.each(commands)("%s", (command, output) => {
    const [, input = "", args] = /^(?:(?:printf|echo) '(.*)' \| )?mastermind (.*)$/.exec(command);
    const words = args.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    const { stdout, stderr } = player().run(words, input.replaceAll("\\n", "\n"));
    expect((stdout + stderr).trim()).toMatch(patternOf(output));
  });

  test.each(blocks("js"))("program %# prints what its comments say", (program) => {
    const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      input: program,
      cwd: ROOT,
      encoding: "utf8",
    });
    const lines = program.match(/(?<=\/\/ ).*/g).map((line) => expect.stringMatching(patternOf(line)));
    expect((stdout + stderr).trim().split("\n")).toEqual(lines);
  });

  test.each([
    ["code", parseCode],
    ["feedback", parseFeedback],
    ["clue", parseClue],
  ])("every %s in the table of notations is read", (name, parse) => {
    const [row] = read("docs/command-line.md").match(new RegExp(`^\\| ${name} \\|.*`, "m"));
    for (const [, text] of row.matchAll(/`(.*?)`/g)) expect(() => parse(presets.classic, text)).not.toThrow();
  });
});

test("every link in the docs leads to a file", () => {
  const targets = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]+)/g)].map(([, target]) => join(ROOT, dirname(page), target)),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
