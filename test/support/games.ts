import { drawSecret, formatCode, presets, seededRandom } from "../../src/library/index.ts";
import { openChosen } from "../../src/session/choices.ts";
import { submitGuess } from "../../src/session/session.ts";

export function secretOf(seed, rules = presets.classic) {
  return formatCode(rules, drawSecret(rules, seededRandom(seed)));
}

let made = 0;

export function world(today = "2026-01-01") {
  made++;
  return { random: seededRandom(`world ${made}`), now: 1_767_225_600_000 + made, today };
}

/** A game won with guess number `length`, or lost if that is past its turns. */
export function finished(choices = {}, length = 1, today = choices.daily) {
  let session = openChosen(choices, world(today));
  const { secret, rules } = session.game;
  const wrong = secret.map((color) => (color + 1) % rules.colors);
  for (let turn = 1; turn <= Math.min(length, rules.turns); turn++)
    session = submitGuess(session, turn === length ? secret : wrong);
  return session;
}
