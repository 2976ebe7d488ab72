// Writes the opening book: for each preset, the value of every first guess and the best reply to each feedback.
// Super's come from its ledger, or from a narrow search where that has only a bound, and its best line goes deeper.
// After a build: node scripts/make-book.js. Searching the ledger's cells again takes most of its time.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy, range, sum } from "../dist/game/lists.js";
import { isPlain, sameBoard } from "../dist/game/variant.js";
import { allCodes, countCodes, formatFeedback, presets, score } from "../dist/library/index.js";
import { buildStrategy } from "../dist/library/solver.js";
import { summarizeCandidates } from "../dist/solver/fitting/candidates.js";
import { canonicalForm, openingKey } from "../dist/solver/hint/book.js";
import { evaluateBySearch } from "../dist/solver/hint/searched.js";
import { parseLedger, pathOf, placeOf } from "../dist/solver/proof/ledger.js";
import { Proof } from "../dist/solver/proof/proof.js";
import { treeOf } from "../dist/solver/proof/tree.js";
import { UNLIMITED } from "../dist/solver/search/bounds.js";
import { root, runTool } from "./tools.js";

/** A clue of blacks alone leaves the hardest positions of all, so the boards with instant hints have them ready. */
const LARGEST_WITH_BLACKS_ONLY = 1296;
const WORST_CASES = [6, 5];

/** A position stays in the book unless a hint's own search is exact there on this share of its budget. */
const EFFORT = 0.25;

const ledger = parseLedger(readFileSync(join(root, "proofs/5x8.jsonl"), "utf8"));
const proof = new Proof(ledger);
const book = {};

/**
 * Adds the entries for a first guess and its replies, and for the positions below while they are wanted.
 * Returns the guesses that each of the node's secrets takes.
 */
function addTree(rules, { guess, next }, secrets, rows, { isExact, isWanted }) {
  const isKept = rows.length < 2 || isWanted(rows);
  const below = { isExact, isWanted: isKept ? isWanted : () => false };
  const needed = [...groupBy(secrets, (secret) => formatFeedback(score(secret, guess)))].flatMap(([key, cell]) => {
    if (!next[key]) return [1];
    const longer = [...rows, { guess, ...score(cell[0], guess) }];
    return addTree(rules, next[key], cell, longer, below).map((guesses) => guesses + 1);
  });
  const entry = [guess.join(""), sum(needed), Math.max(...needed), isExact(rows)];
  if (isKept) book[openingKey(rules, rows[0]?.guess ?? guess, ...rows)] = entry;
  return needed;
}

function addFromSearch(rules, first) {
  const { tree } = buildStrategy(rules, { method: "optimal", first });
  addTree(rules, tree, [...allCodes(rules)], [], { isExact: () => true, isWanted: () => false });
}

function addFromLedger(rules, first) {
  const opening = { path: pathOf({ clues: [], first }) };
  const solved = new Set();
  const replies = proof.partsOf(opening).map((cell) => {
    const { clues } = placeOf(cell.path);
    const key = formatFeedback(clues[0]);
    const { lower, upper } = proof.boundsOf(cell);
    if (lower < upper) return [key, buildStrategy(rules, { method: "search", clues }).tree];
    solved.add(key);
    return [key, treeOf(ledger, cell)];
  });
  const isBest = proof.boundsOf(opening).upper === ledger.total;
  addTree(rules, { guess: first, next: Object.fromEntries(replies) }, [...allCodes(rules)], [], {
    isExact: ([row]) => (row ? solved.has(formatFeedback(row)) : solved.size === replies.length),
    isWanted: (clues) => isBest && !evaluateBySearch({ board: rules, clues, turns: UNLIMITED, effort: EFFORT })?.exact,
  });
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
  // Replies are stored by the first guess's pattern, which takes every slot and color to be alike.
  if (!isPlain(rules)) {
    const { tree, total, worst } = buildStrategy(rules, { method: "optimal" });
    book[openingKey(rules)] = [tree.guess.join(""), total, worst, true];
    continue;
  }
  const patterns = [...groupBy(allCodes(rules), (code) => `${canonicalForm(rules, code).pattern}`).values()].map(
    ([first]) => first,
  );
  const addOpening = sameBoard(rules, ledger.rules) ? addFromLedger : addFromSearch;
  for (const first of patterns) {
    console.error(openingKey(rules, first));
    addOpening(rules, first);
    if (countCodes(rules) <= LARGEST_WITH_BLACKS_ONLY) addBlacksOnly(rules, first);
  }
  const [best] = patterns.map((first) => book[openingKey(rules, first)]).sort((a, b) => a[1] - b[1]);
  book[openingKey(rules)] = best;
}

function write(name, keys, source) {
  const path = `src/solver/hint/${name}.ts`;
  const entries = keys.sort().map((key) => `${JSON.stringify(key)}: ${JSON.stringify(book[key])},\n`);
  writeFileSync(join(root, path), `// Written by scripts/make-book.js.\n${source(`{\n${entries.join("")}}`)}\n`);
  runTool("@biomejs/biome", "biome", ["format", "--write", path]);
}

// Super's first guess stays with the others, since statistics need its total.
const keys = groupBy(Object.keys(book), (key) => key.startsWith(`${openingKey(presets.super)}: `));
write(
  "openings",
  keys.get(false),
  (all) => `import type { Book } from "./book.ts";\n\nexport const OPENINGS: Book = ${all};`,
);
write("super-book", keys.get(true), (all) => `import { setSuperBook } from "./book.ts";\n\nsetSuperBook(${all});`);
