import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCommand } from "../src/cli/play/helper-commands.ts";
import { attempt } from "../src/game/errors.ts";
import {
  InputError,
  makeRules,
  parseClue,
  parseClues,
  parseCode,
  parseFeedback,
  presets,
  readClues,
} from "../src/library/index.ts";
import { parseRecord, statistics } from "../src/library/session.ts";
import { buildStrategy, strategyFile } from "../src/library/solver.ts";
import { parseAddress } from "../src/session/address.ts";
import { openChosen } from "../src/session/choices.ts";
import { parseStrategyFile } from "../src/solver/strategy/file-reader.ts";
import { replayStrategy } from "../src/solver/strategy/verify.ts";
import { forAll } from "./support/arbitraries.ts";
import { world } from "./support/games.ts";
import { english } from "./support/words.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 600);
const { classic } = presets;
const small = { pegs: 2, colors: 2, repeats: true };
const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");
const record = fixture("record-format-1");
const [record2, tree2] = ["terminal-format-2/record", "strategy-format-2"].map(fixture);
const tree = JSON.stringify(strategyFile(small, buildStrategy(small, { method: "minimax" }).tree));
const row = { guess: [0, 0, 1, 1], black: 1, white: 0 };

const scrap = fc.oneof(
  fc.string({ unit: "binary", maxLength: 3 }),
  fc.constantFrom(...'0 9 -1 1e99 , ; " [ ] { } ( = : ? # % & \n \t \0 \u001b null ● B __proto__ 😀'.split(" "), " "),
);

/** A valid sample with a few pieces cut out and others put in. */
function mangled(...samples) {
  const edit = fc.tuple(fc.nat(), fc.nat(6), scrap);
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (text, [place, cut, put]) =>
          text.slice(0, place % (text.length + 1)) + put + text.slice((place % (text.length + 1)) + cut),
        sample,
      ),
    );
}

/** Valid JSON with one value, at any depth, swapped for any other. */
function swapped(sample) {
  return fc
    .tuple(
      fc.array(fc.nat(), { minLength: 1, maxLength: 7 }),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 0 })),
    )
    .map(([path, value]) => {
      const swap = (node, [choice, ...rest]) => {
        const keys = choice !== undefined && node && typeof node === "object" ? Object.keys(node) : [];
        return keys.length === 0
          ? value
          : Object.assign(node, { [keys[choice % keys.length]]: swap(node[keys[choice % keys.length]], rest) });
      };
      return JSON.stringify(swap(JSON.parse(sample), path));
    });
}

test.each([
  ["codes", mangled("0 1 2 3", "[0,1,2,3]", "blue red green yellow", "BRGY"), (text) => parseCode(classic, text)],
  ["feedback", mangled("1,2", "1A2B", "2 white 1 black", "●○○"), (text) => parseFeedback(classic, text)],
  ["clues", mangled("0011=1,2", "0 0 1 1 1 2", "[0,0,1,1] -> BW"), (text) => parseClue(classic, text)],
  [
    "clue files",
    mangled(
      'Title\nguess;black;white\n"0011";1;0\n',
      "0011\nYou have 1 perfect matches and 0 imperfect matches.",
      "│  1 │ 0 0 1 1 │ ●··· │",
    ),
    (text) => parseClues(classic, text),
  ],
  [
    "pasted texts",
    mangled(
      "Open it!\nClue #1: 517 - Two digits are right, but only one is in its place\n",
      "| # | Guess | Found | In place |\n|---|---|---|---|\n| 1 | 0011 | 2 | 1 |",
      "2\nTry 1: 0011\nResult: ++-\n2. 2233 1S2B",
      JSON.stringify({ rows: [row] }),
    ),
    (text) => readClues(text, { fitRules: text.length % 2 === 0 }),
  ],
  [
    "pasted marks",
    mangled("0_23=BW..\n1123 ⬛🟩🟨⬛", "│  1 │ 0 0 1 1 │\n│    │ ● · ○ · │"),
    (text) => readClues(text, { feedback: "slots", blankGuesses: true }),
  ],
  ["rows as JSON", swapped(JSON.stringify({ clues: [row], solution: [] })), (text) => readClues(text)],
  ["keys", mangled("white,red", "+,-", "total,placed"), (keys) => readClues("0011 1 red\n2233 +-", { keys })],
  [
    "labels and palettes",
    mangled("ABCDEF", "red,green,white"),
    (text) => [attempt(() => makeRules({ labels: text })), makeRules({ palette: text })],
  ],
  [
    "commands to the helper",
    mangled("edit 1 0,1", "undo 1", "fix 1", "0011=1,0"),
    (text) => parseCommand(text, { rules: classic, rows: [row], guess: row.guess, repairs: [] }),
  ],
  [
    "links",
    mangled(
      "preset=rainbow&seed=abc",
      "daily=2026-12-25&hard",
      "challenge=ma1jjmi71tal&preset=rainbow",
      "pegs=5&labels=ABC",
      "feedback=slots&leading-zero=false&blank-secrets",
    ),
    (text) => openChosen(parseAddress(text), world()),
  ],
  [
    "strategy files",
    fc.oneof(mangled(tree, tree2), swapped(tree), swapped(tree2)),
    (text) => replayStrategy(parseStrategyFile(text)),
  ],
  [
    "imports",
    fc.oneof(mangled(record), swapped(record), swapped(record2)),
    (text) => statistics(parseRecord(text), "2026-01-01"),
  ],
])("mangled %s give a value or one clear sentence", (name, inputs, read) => {
  let refusals = 0;
  forAll(
    inputs,
    (text) => {
      const result = attempt(() => english(read)(text));
      if (!(result instanceof InputError)) return;
      expect(result.message).toMatch(/^\P{Cc}{10,500}[.?]$/u);
      refusals++;
    },
    // Where these are refused, other rules are tried, so each takes longer.
    /clue files|pasted|JSON|keys/.test(name) ? Math.ceil(RUNS / 5) : RUNS,
  );
  expect(refusals).toBeGreaterThan(0);
});
