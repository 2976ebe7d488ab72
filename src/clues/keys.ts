// What games call their key pegs. Some signs mean different things in different games, so the whole text decides.

import { InputError } from "../game/errors.ts";
import { at, firstRepeat } from "../game/lists.ts";
import { folded } from "../game/rules.ts";
import { inEnglishWords } from "./vocabulary.ts";

export type Key = "black" | "white" | "none";

/** What a number counts. The total is of both kinds of key peg. */
export type Count = "black" | "white" | "total";

export interface KeysOption {
  /** What stands for a perfect match and an imperfect one, such as "white,red"; or "total,placed" for two numbers. */
  readonly keys?: string | undefined;
}

export interface Convention {
  /** The words, letters and symbols for key pegs, in lower case. */
  readonly signs: ReadonlyMap<string, Key>;
  /** Those that the reader was given, which are no assumption. */
  readonly given: ReadonlySet<string>;
  /** What two bare numbers count. */
  readonly order: readonly Count[];
  /** The order was given, or a legend above the rows has it. */
  readonly isOrderKnown: boolean;
  /** What a B with no other letter beside it is, if the rest of the text shows that. */
  readonly loneB: Key | undefined;
  /** A dash between a guess and its key pegs is not one of them. */
  readonly isDashSeparator: boolean;
  readonly speaksOfPlaces: boolean;
}

const KEYS = ["black", "white", "none"] as const;

const SIGNS: Record<Key, string> = {
  black: "black bull perfect exact strike hit eat fermi fama dead red b a s h e r ● • 🐂 ⚫ ⬛ 🔴 🟥 🟢 🟩",
  white: "white cow imperfect misplaced ball blow bite pico pica injured wounded partial near w c ○ ◦ 🐄 ⚪ ⬜ 🟡 🟨",
  none: "none nothing bagel miss misses out blank empty · _ ➖ ❌",
};

/** Beside one of these, B is the second kind: 1A2B, 1S2B, 1H2B, 1E2B. */
export const BEFORE_B = /^[ashe]$/;
export const RED = /^(reds?|r|🔴|🟥)$/u;

export const TOTALS = "total,placed";

/** What a sign stands for, unless a text or a player says otherwise. */
export function keyNamed(sign: string): Key | undefined {
  const forms = sign.length > 2 ? [sign, sign.replace(/s$/, "")] : [sign];
  return KEYS.find((key) => SIGNS[key].split(" ").some((some) => forms.includes(some)));
}

/** `opening` is the first lines as they were written, comments and all. `legend` is the signs that the text defines. */
export function conventionOf(
  lines: readonly string[],
  keys?: string,
  opening: readonly string[] = [],
  legend: ReadonlyMap<string, Key | null> = new Map(),
): Convention {
  const has = (pattern: RegExp): boolean => lines.some((line) => pattern.test(line));
  const signs = new Map<string, Key>();
  const add = (words: readonly string[], key: Key): string[] => {
    const forms = words.flatMap((word) => (/^\p{L}{2}/u.test(word) ? [word, `${word}s`] : [word]));
    for (const form of forms) signs.set(form, key);
    return forms;
  };
  // Where a legend goes against the custom for one sign, the custom for the others is no guide.
  const isOwn = [...legend].some(([sign, key]) => key !== (keyNamed(sign) ?? key));
  for (const key of isOwn ? KEYS.slice(2) : KEYS) add(SIGNS[key].split(" "), key);
  // Beside green and yellow squares, as in Wordle, the black and white ones are misses.
  if (has(/[🟩🟨]/u)) add(["⬛", "⬜"], "none");
  if (has(/\+[-+−\s\d)\]|"]{0,40}$/) && !has(/\p{L} ?\+ ?\d/u)) signs.set("+", "black").set("-", "white");
  const { words, order } = parseKeys(keys);
  const initials = words.map((word) => at([...word], 0));
  const given = [
    ...[...legend].flatMap(([sign, key]) => (key ? add([sign.replace(/(?<=..)s$/, "")], key) : [])),
    ...words.flatMap((word, index) =>
      add(firstRepeat(initials) ? [word] : [word, at(initials, index)], index === 0 ? "black" : "white"),
    ),
  ];
  const listed = order.includes("total") ? undefined : legendOrder(opening, signs);
  return {
    signs,
    given: new Set(given),
    order: listed ?? order,
    isOrderKnown: listed !== undefined || order.includes("total"),
    loneB: has(/\d ?([ash](?!\p{L})|balls?|strikes?|blows?|bites?)/iu)
      ? "white"
      : has(/\d ?[wc](?!\p{L})/iu)
        ? "black"
        : undefined,
    isDashSeparator: signs.get("-") === undefined || has(/\w\s-\s\+/),
    speaksOfPlaces: lines.some((line) => /\b(\w*place[ds]?|position(s|ed)?|spots?)\b/.test(plainSigns(line))),
  };
}

/** The order in which a line above the rows lists the two kinds: "# guess,white,black", "Cows first, then bulls". */
function legendOrder(opening: readonly string[], signs: ReadonlyMap<string, Key>): Count[] | undefined {
  const end = opening.findIndex((line) => /\d\D+\d/.test(line));
  for (const line of opening.slice(0, end < 0 ? undefined : end).reverse()) {
    const words: string[] = plainSigns(line).match(/\p{L}{3,}/gu) ?? [];
    const letters: string[] = words.some((word) => signs.has(word)) ? [] : (plainSigns(line).match(/\b[a-z]\b/g) ?? []);
    const keys = [...words, ...letters]
      .map((word) => (word === "b" && letters.some((other) => BEFORE_B.test(other)) ? "white" : signs.get(word)))
      .filter((key) => key === "black" || key === "white");
    const [first, second] = [words.indexOf("first"), words.indexOf("second")];
    // "Cows and bulls" is only a name.
    const isList =
      first >= 0 ||
      /\(\w+, ?\w+\)/.test(line) ||
      words.every((word) => signs.has(word) || /^(guess|code|format|columns?|turn|row|note|pegs)$/.test(word));
    if (isList && keys.length === 2 && !firstRepeat(keys)) return second >= 0 && second < first ? keys.reverse() : keys;
  }
  return undefined;
}

function parseKeys(keys: string | undefined): { words: string[]; order: Count[] } {
  if (keys === undefined) return { words: [], order: ["black", "white"] };
  // Bare numbers are always tried as totals too, and translating would first compile every language's words.
  const words = (keys === TOTALS ? keys : plainSigns(String(keys))).trim().split(/\s*,\s*|\s+/);
  if (`${words}` === TOTALS) return { words: [], order: ["total", "black"] };
  if (`${words}` === "placed,total") return { words: [], order: ["black", "total"] };
  const isSign = (word: string): boolean =>
    /^(\p{L}{1,20}|[^\s\d?])$/u.test(word) && word !== "total" && word !== "placed";
  if (words.length !== 2 || !words.every(isSign) || firstRepeat(words))
    throw new InputError({ kind: "bad-keys", text: String(keys) });
  return { words, order: ["black", "white"] };
}

/** Text as signs are compared: in lower case and in English, with one kind of dash, and emoji without their variants. */
export function plainSigns(text: string): string {
  return inEnglishWords(folded(text)).replace(/[−–]/g, "-").replaceAll("\uFE0F", "");
}

/** What was taken for granted in reading a text. */
export type Assumption =
  | "red"
  | "plus"
  | "dash"
  | "squares"
  | "marks"
  | "packed"
  | "correct"
  | "sentence"
  | "total"
  | "legend"
  | "json"
  | "numbered";
