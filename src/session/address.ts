import { attempt, InputError } from "../game/errors.ts";
import { kebabCase } from "../game/letter-case.ts";
import { parseWholeNumber } from "../game/options.ts";
import { LEVELS } from "../game/presets.ts";
import { type Choices, checkChoices } from "./choices.ts";

type Reader = (name: string, text: string) => string | number | boolean;

const asText: Reader = (_, text) => text;

const asSwitch: Reader = (name, text) => {
  if (text === "" || text === "true" || text === "false") return text !== "false";
  throw new InputError({ kind: "not-a-switch", name, text });
};

const asLevel: Reader = (name, text) => {
  if (LEVELS.some((level) => level === text)) return text;
  throw new InputError({ kind: "not-a-choice", name, text, choices: LEVELS });
};

const READERS = new Map<string, Reader>([
  ...["preset", "labels", "palette", "seed", "secret", "challenge", "feedback", "result"].map(
    (name) => [name, asText] as const,
  ),
  ...["pegs", "colors", "turns", "games", "fields", "maker"].map((name) => [name, parseWholeNumber] as const),
  ...[
    "repeats",
    "hard",
    "adversary",
    "two-player",
    "puzzle",
    "leading-zero",
    "free-guesses",
    "blank-guesses",
    "blank-secrets",
  ].map((name) => [name, asSwitch] as const),
  ["daily", (_, text) => text === "" || text === "true" || text],
  ["level", asLevel],
]);

/** Reads the part of the board's address after the "#". */
export function parseAddress(fragment: string): Choices {
  // Chat programs leave a sentence's last mark on a link. A seed may really end in one, but none of these does.
  const isShared = /^(chal|daily=)|&result=/.test(fragment);
  const choices = attempt(() => readChoices(isShared ? fragment.replace(/[.,;:!?)\]>'"]+$/, "") : fragment));
  if (choices instanceof InputError)
    throw fragment.startsWith("chal") ? new InputError({ kind: "challenge-damaged" }) : choices;
  checkChoices(choices);
  return choices;
}

function readChoices(fragment: string): Choices {
  const pairs = fragment
    .split("&")
    .filter(Boolean)
    .map((pair) => {
      const [name = "", ...value] = pair.split("=").map(decode);
      const read = READERS.get(name);
      if (!read) throw new InputError({ kind: "unknown-choice", name });
      return [name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase()), read(name, value.join("="))];
    });
  const { fields = 0, ...choices } = Object.fromEntries(pairs);
  if (pairs.length < fields) throw new InputError({ kind: "challenge-damaged" });
  return choices;
}

/** It says how many fields it has, since one that is cut short between them would open under other rules. */
export function challengeLink(challenge: string, choices: Choices): string {
  const rest = formatAddress(choices);
  return `challenge=${challenge}&fields=${rest.split("&").length + 2}&${rest}`;
}

export function formatAddress(choices: Choices): string {
  return Object.entries(choices)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${kebabCase(name)}=${encodeURIComponent(String(value))}`)
    .join("&");
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text.replaceAll("+", " "));
  } catch {
    throw new InputError({ kind: "bad-escape", text });
  }
}
