import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { medianRun, ruleFlags, scratch, time, timed } from "./measure.js";

/** `work` is a method and a board, such as "optimal 5x5", or "optimal 4x10n" for no repeats. */
function build(work, ...flags) {
  const [, method, pegs, colors, noRepeats] = /(\S+) (\d+)x(\d+)(n?)/.exec(work);
  const run = timed([
    "strategy",
    "--method",
    method,
    ...ruleFlags({ pegs, colors, repeats: !noRepeats }),
    "--json",
    ...flags,
  ]);
  const result = JSON.parse(run.stdout);
  return { ...run, ...result, text: `${result.total} in ${time(run.ms)}, ${run.megabytes} MB` };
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

export function* threads() {
  for (const [work, ...flags] of [["optimal 4x10n"], ["optimal 4x8"], ["minimax 6x7"], ["search 5x8", "--width", 3]]) {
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
