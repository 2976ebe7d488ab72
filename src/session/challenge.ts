// A challenge hides its code from a glance, to prevent spoilers. Anyone who reads this file can work it out.

import type { Board, Code } from "../game/code.ts";
import { InputError } from "../game/errors.ts";
import { DIGITS, type Random, randomDigits, seededRandom } from "../game/random.ts";
import { boardKey } from "../game/variant.ts";

const SALT_LENGTH = 5;
const CHECK_LENGTH = 3;

function checkOf(board: Board, body: string): string {
  return randomDigits(CHECK_LENGTH, seededRandom(`check ${boardKey(board)} ${body}`));
}

/** A salt, then the pegs, each shifted by a number drawn from that salt, then a check against a link cut short. */
export function formatChallenge(board: Board, secret: Code, random: Random): string {
  const salt = randomDigits(SALT_LENGTH, random);
  const shift = seededRandom(`challenge ${salt}`);
  const body = salt + secret.map((color) => ((color + shift(DIGITS)) % DIGITS).toString(DIGITS)).join("");
  return body + checkOf(board, body);
}

export function parseChallenge(board: Board, token: string): Code {
  const body = token.slice(0, SALT_LENGTH + board.pegs);
  if (!/^[0-9a-z]+$/.test(token) || token !== body + checkOf(board, body))
    throw new InputError({ kind: "challenge-damaged" });
  const shift = seededRandom(`challenge ${body.slice(0, SALT_LENGTH)}`);
  return [...body.slice(SALT_LENGTH)].map(
    (digit) => (Number.parseInt(digit, DIGITS) + DIGITS - shift(DIGITS)) % DIGITS,
  );
}
