import { type Code, countCodes } from "../../game/code.ts";
import { at, firstRepeat, range } from "../../game/lists.ts";
import { contradictedRow } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { listed } from "../../words/en/grammar.ts";
import { type Fault, type Findings, shortest, shown } from "./findings.ts";
import { hasOnlyColors, lineOf, rowsOf, secretOf, type Trial } from "./trial.ts";

/** The chance that fair draws look like this, below which it is a fault, and below which it is worth a note. */
const CHANCE = { fault: 1e-6, note: 0.005 };
/** In seconds. C's `time` may lag the wall clock by a tick of the kernel. */
const CLOCK_LAG = 0.02;

export function judgeSecret(rules: Rules, trials: readonly Trial[], falseReveals: readonly Trial[]): Findings {
  const faults = shortest(trials.map((trial) => wrongReveal(rules, trial, falseReveals.includes(trial))));
  if (faults.length > 0) return { faults };
  const known = trials.filter((trial) => secretOf(rules, trial));
  const secrets = distinctSecrets(rules, known);
  const fault = (text: string): Fault => ({ kind: "secret", text, ...shortestGame(known) });
  if (isSecretFixed(rules, trials))
    return {
      faults: [
        fault(
          `The secret was ${at(secrets, 0).join(" ")} in all ${known.length} games, over several seconds. The likely slip: the generator is not seeded; in C, call srand(time(0)) once, at the start.`,
        ),
      ],
      untested: ["scoring against any other secret"],
    };
  if (secrets.length < 2) return { untested: ["whether the secret changes from game to game"] };
  const [bias] = biasesIn(rules, secrets).sort((a, b) => a.chance - b.chance);
  if (!bias || bias.chance >= CHANCE.note) return {};
  const seen = `Of ${secrets.length} different secrets, ${bias.seen}.`;
  return bias.chance < CHANCE.fault
    ? { faults: [fault(`${seen} The likely slip: ${bias.advice}`)] }
    : { notes: [`${seen} That may be chance, or else ${bias.advice}`] };
}

export function distinctSecrets(rules: Rules, trials: readonly Trial[]): Code[] {
  const secrets = trials.map((trial) => secretOf(rules, trial)).filter((secret) => secret !== undefined);
  return [...new Map(secrets.map((secret) => [`${secret}`, secret])).values()];
}

/** Games that may have begun in the same second count as one, since `srand(time(0))` gives them one secret. */
export function isSecretFixed(rules: Rules, trials: readonly Trial[]): boolean {
  let draws = 0;
  let lastSecond = 0;
  for (const { times } of trials.filter((trial) => secretOf(rules, trial))) {
    if (Math.floor(times.start - CLOCK_LAG) <= lastSecond) continue;
    draws++;
    lastSecond = Math.floor(times.drawn);
  }
  return distinctSecrets(rules, trials).length === 1 && countCodes(rules) ** (1 - draws) < CHANCE.fault;
}

function shortestGame(trials: readonly Trial[]): Pick<Fault, "game"> {
  return shown(trials.reduce((best, trial) => (trial.guesses.length < best.guesses.length ? trial : best)));
}

function wrongReveal(rules: Rules, trial: Trial, isFalse: boolean): Fault | undefined {
  const reveal = lineOf(trial, "reveal");
  if (!reveal || trial.end === "flood") return undefined;
  const { code } = reveal;
  const fault = (text: string): Fault => ({ kind: "secret", text, ...shown(trial, reveal) });
  const revealed = `The program revealed ${code.slice(0, 2 * rules.pegs).join(" ")}`;
  if (code.length !== rules.pegs) return fault(`${revealed}, but a code has ${rules.pegs} pegs.`);
  if (isFalse)
    return fault(
      `${revealed}, but it scored by another secret: that one would not earn the answer to guess ${contradictedRow(code, rowsOf(trial))}. The likely slip: the wrong array is printed.`,
    );
  if (hasOnlyColors(rules, code)) return undefined;
  const advice = secretOf(rules, trial)
    ? "The likely slip: the draw is off by one; in C, rand() % NUM_COLORS gives just the colors."
    : "It is not the secret that it scored by.";
  return fault(`${revealed}, but the colors run from 0 to ${rules.colors - 1}. ${advice}`);
}

interface Bias {
  readonly seen: string;
  readonly advice: string;
  /** At least the chance of that with fair draws. */
  readonly chance: number;
}

function biasesIn(rules: Rules, secrets: readonly Code[]): Bias[] {
  const { pegs, colors } = rules;
  const biases: Bias[] = [];
  const add = (seen: string, advice: string, share: number, ways = 1): void =>
    void biases.push({ seen, advice, chance: ways * share ** secrets.length });
  const missing = range(colors).filter((color) => !secrets.flat().includes(color));
  const ways = missing.reduce((product, _, index) => (product * (colors - index)) / (index + 1), 1);
  if (missing.length > 0)
    add(
      `none had a ${listed(missing, "or")}`,
      "the draw's range is too small; in C, use rand() % NUM_COLORS.",
      (1 - missing.length / colors) ** pegs,
      ways,
    );
  if (secrets.every((secret) => new Set(secret).size === 1))
    add("each was all one color", "the generator is seeded before every peg, and not just once.", colors ** (1 - pegs));
  if (pegs <= colors && secrets.every((secret) => firstRepeat(secret) === undefined))
    add(
      "none repeated a color",
      "the draw bars repeats, which the assignment allows.",
      countCodes({ ...rules, repeats: false }) / countCodes(rules),
    );
  const stuck = range(pegs).find((slot) => new Set(secrets.map((secret) => secret[slot])).size === 1);
  if (stuck !== undefined)
    add(`all had the same color in slot ${stuck + 1}`, "the draw skips that slot.", 1 / colors, pegs * colors);
  return biases;
}
