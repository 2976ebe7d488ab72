import { InputError, locating, quote } from "../game/errors.ts";
import type { OptionMention } from "../game/message.ts";
import { parseSecret } from "../game/notation/code.ts";
import type { Level } from "../game/presets.ts";
import { drawSecret, seededRandom } from "../game/random.ts";
import { basePresetOf, makeRules, optionsOf, presets, type RuleOptions } from "../game/rules.ts";
import { VARIANT_OPTIONS } from "../game/variant.ts";
import { parseChallenge } from "./challenge.ts";
import { dailySecret } from "./daily.ts";
import { type Environment, openSession, type Session, type VisibleSession } from "./session.ts";

/** What a player can ask for, by flags or in the board's address. */
export interface Choices extends RuleOptions {
  readonly secret?: string | undefined;
  readonly seed?: string | undefined;
  /** A date, or true for today. */
  readonly daily?: string | true | undefined;
  readonly adversary?: boolean | undefined;
  readonly twoPlayer?: boolean | undefined;
  readonly games?: number | undefined;
  readonly resume?: boolean | undefined;
  readonly challenge?: string | undefined;
  readonly puzzle?: boolean | undefined;
  readonly level?: Level | undefined;
  readonly hard?: boolean | undefined;
}

export const RULE_CHOICES = [
  "preset",
  "pegs",
  "colors",
  "turns",
  "repeats",
  "labels",
  "palette",
  ...VARIANT_OPTIONS,
] as const;
const SECRET_SOURCES = ["secret", "seed", "daily", "adversary", "twoPlayer", "resume", "challenge"] as const;

/** The options, among `names`, that were given. A switch that is off counts only where that changes the rules. */
export function optionsGiven(choices: Choices, names: readonly (keyof Choices)[]): OptionMention[] {
  return names
    .filter(
      (option) =>
        choices[option] !== undefined &&
        (choices[option] !== false || option === "repeats" || option === "leadingZero"),
    )
    .map((option) => ({ option, isOff: choices[option] === false }));
}

/** Refuses choices that disagree, naming both. */
export function checkChoices(choices: Choices): void {
  const sources = choices.puzzle
    ? ["puzzle" as const, ...SECRET_SOURCES.filter((name) => name !== "seed")]
    : SECRET_SOURCES;
  const [source, other] = optionsGiven(choices, sources);
  if (source && other)
    throw new InputError([source, " and ", other, " each decide the secret, so choose one of them."]);
  const [rule] = optionsGiven(choices, choices.resume ? [...RULE_CHOICES, "hard"] : RULE_CHOICES);
  if (rule && choices.daily !== undefined)
    throw new InputError([{ option: "daily" }, " is always the classic game, so it cannot go with ", rule, "."]);
  if (rule && choices.resume)
    throw new InputError([{ option: "resume" }, " keeps the saved game's rules, so it cannot go with ", rule, "."]);
  if (choices.games !== undefined && !choices.twoPlayer)
    throw new InputError([{ option: "games" }, " goes only with ", { option: "twoPlayer" }, "."]);
}

/** Opens any game whose secret needs neither a second player nor the solver. */
export function openChosen(choices: Choices, environment: Environment): Session {
  const { daily, challenge, seed, secret: typed, hard = false } = choices;
  const rules = makeRules(choices);
  if (daily !== undefined) {
    const date = daily === true ? environment.today : daily;
    const early = date > environment.today || undefined;
    return openSession({ rules, secret: dailySecret(date), mode: "daily", date, early, hard }, environment);
  }
  if (challenge !== undefined)
    return openSession(
      { rules, secret: parseChallenge(rules, challenge), mode: "challenge", challenge, hard },
      environment,
    );
  const secret =
    typed === undefined
      ? drawSecret(rules, seed === undefined ? environment.random : seededRandom(seed))
      : locating("The secret", () => parseSecret(rules, typed));
  return openSession({ rules, secret, mode: choices.adversary ? "adversary" : "standard", hard }, environment);
}

/** A game's rules as options. A puzzle's few tries are not a turn limit to keep. */
export function ruleOptionsOf({ game: { rules }, given }: VisibleSession): RuleOptions {
  if (given.length === 0) return optionsOf(rules);
  const usual = presets[basePresetOf(rules) ?? "classic"];
  return optionsOf({ ...rules, turns: usual.turns });
}

/** What starts another game of the same kind. After a daily, a challenge or practice, that is an ordinary game. */
export function choicesLike(session: Session): Choices {
  const { mode, hard, level, match } = session;
  const options = ruleOptionsOf(session);
  if (mode === "puzzle") return { ...options, turns: undefined, puzzle: true, level };
  return { ...options, hard, adversary: mode === "adversary", twoPlayer: match !== undefined, games: match?.games };
}

/** "12" as a number. The range is checked where the number is used. */
export function parseWholeNumber(name: string, text: string): number {
  const digits = text.normalize("NFKC").trim();
  if (!/^-?\d{1,15}$/.test(digits)) throw new InputError(`${name} takes a whole number, not ${quote(text)}.`);
  return Number(digits);
}
