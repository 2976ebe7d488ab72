import { checkRange, InputError, locating } from "../game/errors.ts";
import { parseSecret } from "../game/notation/code.ts";
import { optionsGiven, RULE_CHOICES } from "../game/options.ts";
import type { Level } from "../game/presets.ts";
import { drawSecret, seededRandom } from "../game/random.ts";
import { basePresetOf, makeRules, optionsOf, presets, type RuleOptions } from "../game/rules.ts";
import { parseChallenge } from "./challenge.ts";
import { dailySecret } from "./daily.ts";
import type { Result } from "./result.ts";
import { parseResult } from "./result.ts";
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
  /** Which maker of puzzles. Without it, a seed means the first, as it did in links that were released. */
  readonly maker?: number | undefined;
  readonly hard?: boolean | undefined;
  /** A friend's result, as their link has it. */
  readonly result?: string | undefined;
}

const SECRET_SOURCES = ["secret", "seed", "daily", "adversary", "twoPlayer", "resume", "challenge"] as const;

/** Refuses choices that disagree, naming both. */
export function checkChoices(choices: Choices): void {
  const sources = choices.puzzle
    ? ["puzzle" as const, ...SECRET_SOURCES.filter((name) => name !== "seed")]
    : SECRET_SOURCES;
  const [source, other] = optionsGiven(choices, sources);
  if (source && other) throw new InputError({ kind: "two-secrets", source, other });
  const [rule] = optionsGiven(choices, choices.resume ? [...RULE_CHOICES, "hard"] : RULE_CHOICES);
  if (rule && choices.daily !== undefined) throw new InputError({ kind: "daily-with-rule", rule });
  if (rule && choices.resume) throw new InputError({ kind: "resume-with-rule", rule });
  if (choices.maker !== undefined) checkRange("maker", choices.maker, 1, 2);
  if (choices.games !== undefined && !choices.twoPlayer) throw new InputError({ kind: "games-without-match" });
}

/** Opens any game whose secret needs neither a second player nor the solver. */
export function openChosen(choices: Choices, environment: Environment): Session {
  const { daily, challenge, seed, secret: typed, hard = false } = choices;
  const rules = makeRules(choices);
  const rival = rivalIn(choices);
  if (daily !== undefined) {
    const date = daily === true ? environment.today : daily;
    const early = date > environment.today || undefined;
    const late = date < environment.today || undefined;
    return openSession(
      { rules, secret: dailySecret(date), mode: "daily", date, early, late, hard, rival },
      environment,
    );
  }
  if (challenge !== undefined)
    return openSession(
      { rules, secret: parseChallenge(rules, challenge), mode: "challenge", challenge, hard, rival },
      environment,
    );
  const secret =
    typed === undefined
      ? drawSecret(rules, seed === undefined ? environment.random : seededRandom(seed))
      : locating({ kind: "the-secret" }, () => parseSecret(rules, typed));
  return openSession({ rules, secret, mode: choices.adversary ? "adversary" : "standard", hard }, environment);
}

export function makerOf({ maker, seed }: Choices): number {
  return maker ?? (seed === undefined ? 2 : 1);
}

export function rivalIn({ result }: Choices): Result | undefined {
  return result === undefined ? undefined : parseResult(result);
}

/** A game's rules as options. A puzzle's few tries are not a turn limit to keep. */
export function ruleOptionsOf({ game: { rules }, given, lostAfter }: VisibleSession): RuleOptions {
  if (given.length === 0) return optionsOf({ ...rules, turns: lostAfter ?? rules.turns });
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
