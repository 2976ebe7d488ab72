import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawSecret, presets, score, seededRandom } from "../dist/library/index.js";
import { BIN, envFor, median, medianRun, scratch, time, timed } from "./measure.js";

/** Until the first output or, where there is none, the end. */
async function startUp(args, home) {
  const began = performance.now();
  const child = spawn(process.execPath, args, { env: envFor(home) });
  const closed = once(child, "close");
  await Promise.race([once(child.stdout, "data"), closed]);
  const ms = performance.now() - began;
  child.stdin.end();
  await closed;
  return ms;
}

/** The medians of runs that take turns, so that drift hits them all alike. */
async function startUps(...variants) {
  const times = variants.map(() => []);
  for (let round = 0; round < 31; round++) {
    for (const [index, variant] of variants.entries()) times[index].push(await startUp(...variant));
  }
  return times.map(median);
}

export async function* start() {
  const [node, game] = await startUps([["-e", "0"]], [[BIN]]);
  const { megabytes } = timed([], { input: "0011\n".repeat(10) });
  yield ["greeting, against `node -e 0`", `${time(game)} against ${time(node)}`, "2 times", game <= 2 * node];
  yield ["a whole saved game's memory", `${megabytes} MB`, "60 MB", megabytes < 60];
}

/** Stored games of five rows each. */
export function storedGames(count) {
  const random = seededRandom("record");
  const draw = () => drawSecret(presets.classic, random);
  return Array.from({ length: count }, (_, index) => {
    const secret = draw();
    const guesses = [...Array.from({ length: 4 }, draw).filter((guess) => `${guess}` !== `${secret}`), secret];
    const rows = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
    const rules = { preset: "classic", pegs: 4, colors: 6, turns: 10, repeats: true };
    return {
      id: `game${index}`,
      mode: "standard",
      hard: false,
      rules,
      secret,
      rows,
      date: "2026-01-01",
      startedAt: index,
      playedAt: index,
      seconds: 60,
      hints: [],
    };
  });
}

export async function* store() {
  const [some, many] = [10_000, 100_000].map((count) => {
    const home = `record-${count}`;
    mkdirSync(join(scratch, home));
    writeFileSync(join(scratch, home, "record.json"), JSON.stringify({ format: 1, games: storedGames(count) }));
    // The first reading migrates the record.
    timed(["stats"], { home });
    return medianRun(5, () => timed(["stats"], { home })).ms;
  });
  const [empty, full] = await startUps([[BIN]], [[BIN], "record-10000"]);
  yield [
    "greeting with 10,000 stored games",
    `${time(full)} against ${time(empty)} with none`,
    "no slower (±10%)",
    full < 1.1 * empty,
  ];
  const finish = (home) => timed(["--seed", "abc"], { input: "0011\n".repeat(10), home }).ms;
  const runs = Array.from({ length: 15 }, () => [finish("alone"), finish("record-100000")]);
  const [alone, beside] = [0, 1].map((column) => median(runs.map((run) => run[column])));
  yield [
    "a whole game beside 100,000 stored ones",
    `${time(beside)} against ${time(alone)} alone`,
    "1.5 times",
    beside < 1.5 * alone,
  ];
  yield ["`stats` of 10,000 games", time(some), "300 ms", some <= 300];
  yield [
    "`stats` of 100,000 games",
    `${time(many)}, ${(many / some).toFixed(1)} times as long`,
    "10 times",
    many <= 10 * some,
  ];
}
