import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runStrategy } from "../strategy/strategy.ts";
import { strategyFile, verifyStrategy } from "../strategy/verify.ts";
import { splitJob, startLedger, withResults } from "./changes.ts";
import { checkLedger } from "./check.ts";
import { formatLedger, parseLedger, placeOf } from "./ledger.ts";
import { Proof } from "./proof.ts";
import { treeOf } from "./tree.ts";

function run(rules, { path, below }) {
  const strategy = runStrategy(rules, { method: "optimal", ...placeOf(path), below }, { tableEntries: 2 ** 16 });
  const best = strategy?.tree.guesses.slice(0, rules.pegs).join("");
  return { path, bound: strategy?.total ?? below, best, seconds: 1 };
}

/** Runs the open jobs until there are none. `before` may split some first. */
function finish(start, before = (ledger) => ledger) {
  let ledger = before(start);
  for (let jobs = new Proof(ledger).openJobs(); jobs.length > 0; jobs = new Proof(ledger).openJobs())
    ledger = withResults(
      ledger,
      jobs.map((job) => run(ledger.rules, job)),
    );
  return ledger;
}

const classic = finish(startLedger({ pegs: 4, colors: 6, repeats: true }));
const changed = (change) => ({ ...classic, lines: classic.lines.flatMap(change) });

test.each([
  [4, 7, true, 11228],
  [5, 5, true, 13496],
  [4, 7, false, 3639],
  [1, 3, true, 6],
])("jobs prove %i×%i (repeats %s) to be %i", (pegs, colors, repeats, total) => {
  const ledger = finish(startLedger({ pegs, colors, repeats }));
  expect(checkLedger(parseLedger(formatLedger(ledger)))).toEqual({ ok: true, total });
});

test("the ledger for 6×5 proves its total", () => {
  const ledger = parseLedger(readFileSync(new URL("../../../proofs/6x5.jsonl", import.meta.url), "utf8"));
  expect(checkLedger(ledger)).toEqual({ ok: true, total: 73795 });
});

test("the classic ledger gives 5625, and a tree that reaches it", () => {
  expect(checkLedger(classic)).toEqual({ ok: true, total: 5625 });
  expect(verifyStrategy(strategyFile(classic.rules, treeOf(classic)))).toMatchObject({ ok: true, total: 5625 });
});

test("jobs that are split, down to a second guess's cells, prove the same", () => {
  const ledger = finish(startLedger({ pegs: 3, colors: 6, repeats: true }), (start) => {
    const positions = start.lines.filter(({ path, best }) => path.includes("=") && !best);
    const split = positions.reduce((some, { path }) => splitJob(some, path), start);
    const firsts = positions.map((position) => new Proof(split).partsOf(position)[0]);
    return firsts.reduce((some, { path }) => splitJob(some, path), split);
  });
  expect(ledger.lines.filter(({ path }) => /=.* .*=/.test(path)).length).toBeGreaterThan(10);
  expect(checkLedger(ledger)).toEqual({ ok: true, total: 854 });
  expect(verifyStrategy(strategyFile(ledger.rules, treeOf(ledger)))).toMatchObject({ ok: true, total: 854 });
  const guess = ledger.lines.findLast(({ path }) => /=.* \d+$/.test(path));
  expect(checkLedger({ ...ledger, lines: ledger.lines.filter((line) => line !== guess) }).text).toMatch(
    /^No line covers the guess \d+ after /,
  );
});

describe("the checker rejects", () => {
  test("a ledger with any one line removed", () => {
    const verdicts = classic.lines.map((gone) => checkLedger(changed((line) => (line === gone ? [] : line))));
    expect(verdicts.filter(({ text = "" }) => !text.startsWith("No line covers"))).toEqual([]);
  });

  test("a bound too low to refute its guess, and a total that the lines do not give", () => {
    const lowered = (path, by) => changed((line) => (line.path === path ? { ...line, bound: line.bound - by } : line));
    const slack = new Proof(classic).boundsOf({ path: "0123" }).lower - 5625;
    expect(checkLedger(lowered("0123=0,2", slack)).ok).toBe(true);
    expect(checkLedger(lowered("0123=0,2", slack + 1)).text).toBe(
      "The opening 0123 is not refuted: its lines give 5624, which is below 5625.",
    );
    expect(checkLedger(lowered("0012=0,2", 1)).text).toBe(
      "The lines give a total of 5624, and the ledger claims 5625.",
    );
    expect(checkLedger(startLedger(classic.rules)).text).toBe("No opening has all of its cells solved.");
  });
});

test("a result is taken once, and one that goes against the ledger is refused", () => {
  const { path, bound, best } = classic.lines.find((line) => line.best && line.seconds);
  expect(withResults(classic, [{ path, bound, best, seconds: 9 }])).toEqual(classic);
  for (const wrong of [{ bound: bound + 1 }, { bound: bound - 1, best }])
    expect(() => withResults(classic, [{ path, seconds: 1, ...wrong }])).toThrow("contradicts");
  expect(() => withResults(classic, [{ path: "5555=1,0", bound, seconds: 1 }])).toThrow("no job");
  expect(() => splitJob(classic, path)).toThrow("solved or split");
});
