import { groupBy, range, sum } from "../dist/game/lists.js";
import {
  allCodes,
  drawSecret,
  formatClue,
  formatFeedback,
  makeRules,
  presets,
  score,
  scoreOn,
  seededRandom,
} from "../dist/library/index.js";
import { hint, solve } from "../dist/library/solver.js";
import { perfectMean } from "../dist/solver/hint/book.js";
import { ruleFlags, time, timed } from "./measure.js";

const large = (pegs, colors) => makeRules({ pegs, colors, turns: 30 });
const clueOf = (secret, guess) => ({ guess, ...score(secret, guess) });

function slowest(runs) {
  return {
    ms: Math.max(...runs.map(({ ms }) => ms)),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
    count: runs.length,
  };
}

function row(work, { ms, megabytes, count }, limit) {
  return [
    `${work}, slowest of ${count}`,
    `${time(ms)}, ${megabytes} MB`,
    `${time(limit)}, 512 MB`,
    ms <= limit && megabytes < 512,
  ];
}

/** Shaped like Project Euler 185: 16 pegs, 10 colors, and 22 clues of one to three blacks. */
function blacksOnlyClues(rules, random) {
  const secret = drawSecret(rules, random);
  const clues = range(200).map(() => ({ ...clueOf(secret, drawSecret(rules, random)), white: null }));
  return clues
    .filter(({ black }) => black >= 1 && black <= 3)
    .slice(0, 22)
    .map((clue) => formatClue(rules, clue));
}

export function* euler({ eulerFile }) {
  const rules = large(16, 10);
  const clues = eulerFile ? ["--file", eulerFile] : blacksOnlyClues(rules, seededRandom("euler"));
  const { ms, stdout } = timed(["hint", ...ruleFlags(rules), "--json", ...clues]);
  const { remaining } = JSON.parse(stdout);
  yield [
    eulerFile ? "Project Euler 185" : "22 blacks-only clues on 16×10",
    `${time(ms)}, codes that fit: ${remaining}`,
    "10 s",
    ms <= 10_000,
  ];
}

export function* hints() {
  const random = seededRandom("hints");
  for (const [preset, limit] of [
    ["classic", 500],
    ["rainbow", 500],
    ["super", 1000],
    ["bulls-and-cows", 1000],
  ]) {
    const rules = presets[preset];
    // Random guesses, every fourth game scored by blacks alone, leave harder positions than good play does.
    const runs = range(48).map((game) => {
      const secret = drawSecret(rules, random);
      const clues = range(1 + (game % 3)).map(() => ({
        ...clueOf(secret, drawSecret(rules, random)),
        ...(game % 4 === 0 && { white: null }),
      }));
      return timed(["hint", "--preset", preset, ...clues.map((clue) => formatClue(rules, clue))]);
    });
    yield row(`\`hint\` on ${preset}`, slowest(runs), limit);
  }
  const short = range(6).map((turns) => timed(["hint", "--turns", turns + 1]));
  yield row("`hint` on classic with 1 to 6 turns", slowest(short), 500);
  for (const rules of [large(6, 10), large(9, 9), large(10, 20)]) {
    const runs = range(3).flatMap(() => {
      const clues = [...solve(rules, drawSecret(rules, random))].map((clue) => formatClue(rules, clue));
      return clues.map((_, played) =>
        timed(["hint", ...ruleFlags(rules), "--turns", rules.turns, ...clues.slice(0, played)]),
      );
    });
    yield row(`a move on ${rules.pegs}×${rules.colors}`, slowest(runs), 1000);
  }
}

const NEW_RULES = [
  { leadingZero: false },
  { freeGuesses: true },
  { blankGuesses: true },
  { blankSecrets: true },
  { feedback: "black" },
  { feedback: "slots" },
];

/** Every move of one game that follows the hints, and of one that is played at random. */
export function* variants() {
  for (const options of NEW_RULES) {
    const runs = Object.keys(presets).flatMap((preset) => {
      const rules = makeRules({ preset, ...options });
      const random = seededRandom(`variants ${preset}`);
      const secret = drawSecret(rules, random);
      const drawn = range(4)
        .map(() => drawSecret(rules, random))
        .map((guess) => ({ guess, ...scoreOn(rules, secret, guess) }));
      const games = [[...solve(rules, secret)], drawn].map((rows) => rows.map((clue) => formatClue(rules, clue)));
      const positions = new Map(
        games.flatMap((clues) => clues.map((_, played) => [`${clues.slice(0, played)}`, clues.slice(0, played)])),
      );
      return [...positions.values()].map((clues) => ({
        preset,
        ...timed(["hint", "--preset", preset, ...ruleFlags(rules), ...clues]),
      }));
    });
    const { preset } = runs.reduce((a, b) => (b.ms > a.ms ? b : a));
    yield row(
      `\`hint\` on each preset with ${JSON.stringify(options)} (the slowest is on ${preset})`,
      slowest(runs),
      1000,
    );
  }
}

export function* puzzles() {
  const runs = Object.keys(presets).flatMap((preset) =>
    ["easy", "medium", "hard"].flatMap((level) =>
      range(5).map((seed) => timed(["puzzle", "--json", "--preset", preset, "--level", level, "--seed", seed])),
    ),
  );
  yield row("`puzzle` on the presets", slowest(runs), 1000);
}

/** For each secret, the hints on the way to it. Secrets that have had the same rows share one hint. */
function gamesOf(rules, secrets, clues = [], earlier = []) {
  const began = performance.now();
  const { guess, exact } = hint(rules, clues, { limit: 0 });
  const game = [...earlier, { clues, exact, ms: performance.now() - began }];
  return [...groupBy(secrets, (secret) => formatFeedback(score(secret, guess))).values()].flatMap((cell) => {
    const clue = clueOf(cell[0], guess);
    return clue.black === rules.pegs ? [game] : gamesOf(rules, cell, [...clues, clue], game);
  });
}

export function* strength() {
  for (const preset of ["classic", "rainbow", "bulls-and-cows", "super"]) {
    const rules = presets[preset];
    const games = gamesOf(rules, allCodes(rules));
    const lengths = games.map(({ length }) => length);
    const given = [...new Set(games.flat())].sort((a, b) => b.ms - a.ms);
    const inexact = given.filter(({ exact }) => !exact).length;
    const mean = sum(lengths) / games.length;
    yield [
      `following the hints on ${preset}, every secret`,
      `total ${sum(lengths)}, mean ${mean.toFixed(4)}, worst ${Math.max(...lengths)}; ${inexact} of ${given.length} hints not exact`,
      `${perfectMean(rules)?.toFixed(4) ?? "a proven mean"}, all exact`,
      mean === perfectMean(rules) && inexact === 0,
    ];
    const runs = given
      .slice(0, 20)
      .map(({ clues }) => timed(["hint", "--preset", preset, ...clues.map((clue) => formatClue(rules, clue))]));
    yield row("the longest of those hints, as commands", slowest(runs), 1000);
  }
  for (const [rules, count, most] of [
    [large(6, 10), 300, 10],
    [large(9, 9), 40, 12],
    [large(10, 20), 25, 22],
  ]) {
    const random = seededRandom("strength");
    const secrets = range(count).map(() => drawSecret(rules, random));
    const games = gamesOf(rules, secrets).map(({ length }) => length);
    const worst = Math.max(...games);
    yield [
      `following the hints on ${rules.pegs}×${rules.colors}, ${count} seeded secrets`,
      `mean ${(sum(games) / count).toFixed(2)}, worst ${worst}`,
      `worst ${most}`,
      worst <= most,
    ];
  }
}
