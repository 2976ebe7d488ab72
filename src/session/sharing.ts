// A finished game as a link for a friend: the same code, and the result to beat.

import { seededRandom } from "../game/random.ts";
import { optionsOf } from "../game/rules.ts";
import { challengeLink, formatAddress } from "./address.ts";
import { formatChallenge } from "./challenge.ts";
import { ruleOptionsOf } from "./choices.ts";
import { resultOf } from "./result.ts";
import type { Session } from "./session.ts";

/** A link to play a game's code, without its "#". It carries the result where the friend's game will be the same one. */
export function linkTo(session: Session): string {
  const { id, mode, game, given, date, seed, level, maker } = session;
  const { turns, seconds } = resultOf(session);
  const result = `${turns ?? "x"}-${seconds}s`;
  const hard = session.hard || undefined;
  if (mode === "daily") return formatAddress({ daily: date, hard, result });
  if (mode === "puzzle" && seed !== undefined)
    return formatAddress({ puzzle: true, seed, level, maker, ...optionsOf(game.rules), result });
  const challenge = session.challenge ?? formatChallenge(game.rules, game.secret, seededRandom(id));
  const isAlike =
    given.length === 0 && mode !== "adversary" && (mode !== "practice" || session.lostAfter !== undefined);
  return challengeLink(challenge, { ...ruleOptionsOf(session), hard, result: isAlike ? result : undefined });
}
