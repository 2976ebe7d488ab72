// Writes the opening book: for each preset, the value of every first guess and the best reply to each feedback.
// After a build: node scripts/make-book.js [WIDTH [FILE...]]
// Boards beyond proof are searched at WIDTH. A strategy FILE from a longer run stands in for its own first guess.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy, range } from "../dist/game/lists.js";
import { isPlain, sameBoard } from "../dist/game/variant.js";
import { allCodes, countCodes, formatFeedback, presets, score } from "../dist/library/index.js";
import { buildStrategy } from "../dist/library/solver.js";
import { summarizeCandidates } from "../dist/solver/fitting/candidates.js";
import { canonicalForm, openingKey } from "../dist/solver/hint/book.js";
import { evaluateBySearch } from "../dist/solver/hint/searched.js";
import { UNLIMITED } from "../dist/solver/search/bounds.js";
import { root, runTool } from "./tools.js";

const LARGEST_PROVEN = 5040;
/** A clue of blacks alone leaves the hardest positions of all, so the boards with instant hints have them ready. */
const LARGEST_WITH_BLACKS_ONLY = 1296;
const WORST_CASES = [6, 5];

const [width = "8", ...paths] = process.argv.slice(2);
const files = paths.map((path) => JSON.parse(readFileSync(path, "utf8")));
const book = {};

function addStrategy(rules, tree, exact) {
  const add = (key, guess, needed) => {
    const [, total, worst] = book[key] ?? ["", 0, 0];
    book[key] = [guess.join(""), total + needed, Math.max(worst, needed), exact];
  };
  for (const secret of allCodes(rules)) {
    const rows = [];
    for (let node = tree; node; node = node.next[formatFeedback(rows.at(-1))]) {
      rows.push({ guess: node.guess, ...score(secret, node.guess) });
    }
    add(openingKey(rules, tree.guess), tree.guess, rows.length);
    if (rows[1]) add(openingKey(rules, tree.guess, rows[0]), rows[1].guess, rows.length - 1);
  }
}

function addBlacksOnly(rules, first) {
  for (const black of range(rules.pegs - 1)) {
    const clue = { guess: first, black, white: null };
    const verdicts = [UNLIMITED, ...WORST_CASES].map((turns) => ({
      turns,
      ...evaluateBySearch({ board: rules, clues: [clue], turns }),
    }));
    const { guess, expected, turns } = verdicts.findLast(
      (some) => some.exact && some.winChance === 1 && some.expected === verdicts[0].expected,
    );
    book[openingKey(rules, first, clue)] = [
      guess.join(""),
      Math.round(expected * summarizeCandidates(rules, [clue]).remaining),
      turns,
      true,
    ];
  }
}

for (const rules of Object.values(presets)) {
  const exact = countCodes(rules) <= LARGEST_PROVEN;
  // Replies are stored by the first guess's pattern, which takes every slot and color to be alike.
  if (!isPlain(rules)) {
    const { tree, total, worst } = buildStrategy(rules, { method: "optimal" });
    book[openingKey(rules)] = [tree.guess.join(""), total, worst, true];
    continue;
  }
  const patterns = [...groupBy(allCodes(rules), (code) => `${canonicalForm(rules, code).pattern}`).values()].map(
    ([first]) => first,
  );
  for (const first of patterns) {
    console.error(openingKey(rules, first));
    const file = files.find((some) => sameBoard(some.rules, rules) && `${some.tree.guess}` === `${first}`);
    const { tree } =
      file ??
      buildStrategy(rules, exact ? { method: "optimal", first } : { method: "search", width: Number(width), first });
    addStrategy(rules, tree, exact);
    if (countCodes(rules) <= LARGEST_WITH_BLACKS_ONLY) addBlacksOnly(rules, first);
  }
  book[openingKey(rules)] = patterns.map((first) => book[openingKey(rules, first)]).sort((a, b) => a[1] - b[1])[0];
}

const path = "src/solver/hint/openings.ts";
const entries = Object.keys(book)
  .sort()
  .map((key) => `${JSON.stringify(key)}: ${JSON.stringify(book[key])},`);
writeFileSync(
  join(root, path),
  `// Written by scripts/make-book.js.

/** A guess, then how its strategy does from there: the total, a bound on the worst case, and whether it is proven best. */
type Opening = readonly [guess: string, total: number, worst: number, exact: boolean];

export const OPENINGS: Readonly<Record<string, Opening | undefined>> = {
${entries.join("\n")}
};
`,
);
runTool("@biomejs/biome", "biome", ["format", "--write", path]);
