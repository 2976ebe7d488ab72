// npm run bench -- [SECTION...] [--long] [--peer "optimal 5x5=COMMAND"]...
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { board } from "./board.js";
import { hints, puzzles, strength } from "./hints.js";
import { start, store } from "./start.js";
import { record, strategies, threads } from "./strategies.js";

const QUICK = { start, hints, puzzles, strategies, store, board };
const LONG = { threads, strength, record };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { long: { type: "boolean" }, peer: { type: "string", multiple: true, default: [] } },
});
const sections = { ...QUICK, ...LONG };
const chosen = positionals.length > 0 ? positionals : Object.keys(values.long ? sections : QUICK);
const unknown = chosen.find((name) => !Object.hasOwn(sections, name));
if (unknown) {
  console.error(`There is no section "${unknown}"; choose from ${Object.keys(sections).join(", ")}.`);
  process.exit(2);
}
const peers = values.peer.map((text) => [text.slice(0, text.indexOf("=")), text.slice(text.indexOf("=") + 1)]);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| work | measured | target | met |\n|---|---|---|---|");
for (const name of chosen) {
  for await (const [work, measured, target = "", isMet] of sections[name]({ peers })) {
    console.log(`| ${work} | ${measured} | ${target} | ${isMet === undefined ? "" : isMet ? "yes" : "NO"} |`);
  }
}
