// Writes the opening book: the first two guesses of the best strategy for each preset.
// Usage, after a build: node scripts/make-book.js [WIDTH | SUPER-STRATEGY-FILE]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { allCodes, formatFeedback, presets, score } from "../dist/game/index.js";
import { openingDigits, openingKey } from "../dist/solver/hint/book.js";
import { buildStrategy } from "../dist/solver/index.js";
import { root, runTool } from "./tools.js";

const [source = "16"] = process.argv.slice(2);

function strategyFor(name) {
  if (name !== "super") return buildStrategy(presets[name], { method: "optimal" });
  if (existsSync(source)) return { tree: JSON.parse(readFileSync(source, "utf8")).tree, proven: false };
  return buildStrategy(presets.super, { method: "search", width: Number(source) });
}

const book = {};
for (const [name, rules] of Object.entries(presets)) {
  console.error(`Solving ${name}…`);
  const { tree, proven } = strategyFor(name);
  for (const secret of allCodes(rules)) {
    const rows = [];
    for (let node = tree; node; node = node.next[formatFeedback(rows.at(-1))]) {
      rows.push({ guess: node.guess, ...score(secret, node.guess) });
    }
    for (const [played, { guess }] of rows.slice(0, 2).entries()) {
      const key = openingKey(rules, rows.slice(0, played));
      const [, total, worst] = book[key] ?? ["", 0, 0];
      const needed = rows.length - played;
      book[key] = [openingDigits(guess), total + needed, Math.max(worst, needed), proven];
    }
  }
}

const path = "src/solver/hint/openings.ts";
const entries = Object.keys(book)
  .sort()
  .map((key) => `${JSON.stringify(key)}: ${JSON.stringify(book[key])},`);
writeFileSync(
  join(root, path),
  `// Written by scripts/make-book.js.
export const OPENINGS: Readonly<Record<string, readonly [string, number, number, boolean] | undefined>> = {
${entries.join("\n")}
};
`,
);
runTool("@biomejs/biome", "biome", ["format", "--write", path]);
