import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { BIN, medianRun, ruleFlags, scratch, time, timed } from "./measure.js";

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
  ["optimal 4x8", 5, 3],
  ["optimal 4x10n", 3, 3],
  ["minimax 5x8", 5, 2],
  ["minimax 6x7", 3, 2],
  ["optimal 4x9", 1, 5],
  ["optimal 5x6", 1, 5],
];

/** One thread, beside a built checkout of release 1. The two take turns, since the machine's speed drifts. */
export function* speedup({ baseline }) {
  if (!baseline) throw new Error("The section speedup needs --baseline, a built checkout of release 1.");
  const bins = [BIN, resolve(baseline, "dist/cli/main.cjs")];
  const files = ["ours.json", "theirs.json"].map((name) => join(scratch, name));
  for (const [work, times, target] of SPEEDUPS) {
    const pairs = Array.from({ length: times }, () => bins.map((bin) => buildWith(bin, work, "--threads", 1)));
    const [ours, theirs] = bins.map((_, side) => medianRun(times, (_, run) => pairs[run][side]));
    // Writing a tree is left out of the times, and done only where the search is short.
    const isCompared = times > 1;
    if (isCompared) for (const [side, bin] of bins.entries()) buildWith(bin, work, "--out", files[side]);
    const isSame = isCompared ? readFileSync(files[0]).equals(readFileSync(files[1])) : ours.stdout === theirs.stdout;
    const gain = theirs.ms / ours.ms;
    yield [
      `${work}, median of ${times}`,
      `${ours.text}; release 1 ${time(theirs.ms)}: ${gain.toFixed(2)} times, ${isSame ? "the same" : "other"} ${isCompared ? "tree" : "figures"}`,
      `${target} times, 1 GiB`,
      gain >= target && isSame && ours.megabytes < 1024,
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

export function* record() {
  const file = join(scratch, "super.json");
  const { text, ms, megabytes, lowerBound } = build("search 5x8", "--out", file);
  const { total } = JSON.parse(timed(["verify", file, "--json"]).stdout);
  const isMet = total < 179_274 && ms < 600_000 && megabytes < 1024;
  yield [
    "search 5x8, default width, all cores",
    `${text}; verified ${total}, bound ${lowerBound}`,
    "under 179274, 10 min, 1 GiB",
    isMet,
  ];
}
