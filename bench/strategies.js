import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { startLedger } from "../dist/solver/proof/changes.js";
import { formatLedger, parseLedger } from "../dist/solver/proof/ledger.js";
import { BIN, envFor, medianRun, ruleFlags, scratch, time, timed } from "./measure.js";

/** `work` is a method and a board, such as "optimal 5x5", or "optimal 4x10n" for no repeats. */
function buildWith(bin, work, ...flags) {
  const [, method, pegs, colors, noRepeats] = /(\S+) (\d+)x(\d+)(n?)/.exec(work);
  const rules = ruleFlags({ pegs, colors, repeats: !noRepeats });
  const run = timed(["strategy", "--method", method, ...rules, "--json", ...flags], { bin });
  const result = JSON.parse(run.stdout);
  return { ...run, ...result, text: `${result.total} in ${time(run.ms)}, ${run.megabytes} MB` };
}

function build(work, ...flags) {
  return buildWith(BIN, work, ...flags);
}

function peerTime(command) {
  const began = performance.now();
  const { status } = spawnSync(command, { shell: true, stdio: "ignore" });
  if (status !== 0) throw new Error(`The peer "${command}" ended with ${status}.`);
  return performance.now() - began;
}

export function* strategies({ peers }) {
  const classic = medianRun(11, () => build("optimal 4x6"));
  yield ["optimal 4x6", classic.text, "250 ms", classic.ms <= 250];
  for (const work of new Set([
    "optimal 5x5",
    "optimal 4x7",
    "minimax 5x8",
    "minimax 6x6",
    "knuth 8x4",
    "knuth 16x2",
    ...peers.map(([name]) => name),
  ])) {
    const ours = medianRun(3, () => build(work, "--threads", 1));
    yield [`${work}, one thread`, ours.text];
    for (const [, command] of peers.filter(([name]) => name === work)) {
      const theirs = peerTime(command);
      yield [
        `${work}, against the peer`,
        `${time(theirs)}: ${(theirs / ours.ms).toFixed(1)} times as fast`,
        "3 times",
        theirs >= 3 * ours.ms,
      ];
    }
  }
}

/** Each piece of work, how many runs of it to take the median of, and how many times faster it should be. */
const SPEEDUPS = [
  ["optimal 4x6", 21, 1],
  ["optimal 4x8", 5, 1],
  ["optimal 4x10n", 3, 1],
  ["optimal 5x5", 5, 1],
  ["minimax 5x8", 5, 1],
  ["optimal 5x6", 1, 3],
];
/** The cells of 11223 on super that have over 1,000 codes, and that release 2 solves within ten minutes. */
const CELLS = ["2,1", "0,3", "2,0", "1,2", "1,0", "0,2"];

/** One thread, beside a built checkout of release 2. The two take turns, since the machine's speed drifts. */
export function* speedup({ baseline }) {
  if (!baseline) throw new Error("The section speedup needs --baseline, a built checkout of release 2.");
  const dists = [resolve(BIN, "../.."), resolve(baseline, "dist")];
  const bins = dists.map((dist) => join(dist, "cli/main.cjs"));
  const files = ["ours.json", "theirs.json"].map((name) => join(scratch, name));
  const compare = (work, [ours, theirs], isSame, target) => [
    work,
    `${ours.total} in ${time(ours.ms)}; release 2 ${time(theirs.ms)}: ${(theirs.ms / ours.ms).toFixed(2)} times${isSame ? "" : ", another result"}`,
    `${target} times`,
    theirs.ms >= target * ours.ms && isSame,
  ];
  for (const [work, times, target] of SPEEDUPS) {
    const pairs = Array.from({ length: times }, () => bins.map((bin) => buildWith(bin, work, "--threads", 1)));
    const runs = bins.map((_, side) => medianRun(times, (_, run) => pairs[run][side]));
    // Writing a tree is left out of the times, and done only where the search is short.
    const isCompared = times > 1;
    if (isCompared) for (const [side, bin] of bins.entries()) buildWith(bin, work, "--out", files[side]);
    const isSame = isCompared
      ? readFileSync(files[0]).equals(readFileSync(files[1]))
      : runs[0].stdout === runs[1].stdout;
    yield compare(`${work}, median of ${times}`, runs, isSame, target);
  }
  for (const cell of CELLS) {
    const runs = dists.map((dist) => {
      const { ms, stdout } = timed([dist, cell], { bin: join(import.meta.dirname, "cell.js") });
      return { ms, total: Number(stdout) };
    });
    yield compare(`5x8 after 11223=${cell}`, runs, runs[0].total === runs[1].total, 3);
  }
}

/** Runs a ledger's jobs until none is open, so many processes at a time, and checks it. */
function finishProof(ledger, processes) {
  const results = join(scratch, "results");
  let ms = 0;
  const list = () => timed(["proof", "jobs", ledger]).stdout;
  for (let open = list(); open !== ""; open = list()) {
    const began = performance.now();
    const { stdout } = spawnSync("xargs", [`-P${processes}`, "-L1", process.execPath, BIN], {
      input: open.replace(/^mastermind /gm, ""),
      env: envFor(),
    });
    ms += performance.now() - began;
    writeFileSync(results, stdout);
    timed(["proof", "fold", ledger, results]);
  }
  return { ms, ...JSON.parse(timed(["proof", "check", ledger, "--json"]).stdout) };
}

/** The ledger for 5×8, less what its jobs have shown of one opening. */
function reopened(opening) {
  const { lines, ...head } = parseLedger(readFileSync(join(import.meta.dirname, "../proofs/5x8.jsonl"), "utf8"));
  const isUndone = ({ path, seconds }) => path.startsWith(`${opening}=`) && seconds !== undefined;
  return formatLedger({
    ...head,
    lines: lines.map((line) => (isUndone(line) ? { path: line.path, estimate: line.estimate } : line)),
  });
}

/** Most jobs of 5×6 end while Node is still compiling on the second core, so they have less to gain. */
export function* jobs() {
  for (const [work, text] of [
    ["the jobs of 5x6", formatLedger(startLedger({ pegs: 5, colors: 6, repeats: true }))],
    ["the jobs that refute 11123 on 5x8", reopened("00012")],
  ]) {
    const [one, two] = [1, 2].map((processes) => {
      const ledger = join(scratch, "ledger");
      writeFileSync(ledger, text);
      return finishProof(ledger, processes);
    });
    const gain = one.ms / two.ms;
    yield [
      work,
      `${two.total} in ${time(one.ms)}; two processes ${time(two.ms)}: ${gain.toFixed(2)} times`,
      "1.8 times",
      gain >= 1.8 && one.ok && two.ok && one.total === two.total,
    ];
  }
}

export function* threads() {
  for (const [work, ...flags] of [["optimal 4x9"], ["minimax 6x7"], ["search 5x8", "--width", 3]]) {
    const [one, two] = [1, 2].map((count) => medianRun(3, () => build(work, "--threads", count, ...flags)));
    const gain = one.ms / two.ms;
    yield [
      [work, ...flags].join(" "),
      `${one.text}; two threads ${time(two.ms)}, ${two.megabytes} MB: ${gain.toFixed(2)} times`,
      "1.7 times",
      gain >= 1.7,
    ];
  }
}
