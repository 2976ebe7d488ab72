import type { Board } from "../code.ts";
import { InputError, quote } from "../errors.ts";
import { firstRepeat } from "../lists.ts";
import { checkFeedback, type KnownFeedback } from "../rows.ts";
import { folded } from "../rules.ts";

export const BLACK_WORDS = /^(blacks?|bulls?|perfect|exact)$/;
export const WHITE_WORDS = /^(whites?|cows?|imperfect|misplaced)$/;
const FILLER_WORDS = /\b(you have|and|match(es)?|(key )?pegs?)\b|[,;.+]/g;

/**
 * Reads feedback, black first: "1 2", "1,2", "1A2B", "1B2W", "BWW", "●○○", "none", "2 white 1 black", or "1,?".
 * @post Some pair of codes on the board gives it; otherwise an InputError says why none does.
 */
export function parseFeedback(board: Board, text: string): KnownFeedback {
  const feedback = readFeedback(text);
  if (!feedback) {
    throw new InputError(
      `${quote(text.trim())} is not feedback: give black then white, such as 1,2 or "1 black 2 white".`,
    );
  }
  checkFeedback(board, feedback);
  return feedback;
}

/** The counts that a text spells, possible or not. Throws only where it has two readings. */
export function readFeedback(text: string): KnownFeedback | undefined {
  const bare = folded(text)
    .trim()
    .replace(/^\((.*)\)$|^\[(.*)\]$/s, "$1$2")
    .trim();
  if (/^(none|nothing|-)$/.test(bare)) return { black: 0, white: 0 };
  const [, black, white] = /^(\d{1,3})(?: ?[,\-–/;] ?| )(\d{1,3}|\?)$/.exec(bare.replace(/\s+/g, " ")) ?? [];
  if (black && white) return { black: Number(black), white: white === "?" ? null : Number(white) };
  if (/^\d$/.test(bare)) {
    throw new InputError(
      `${quote(bare)} could mean no whites (${bare},0) or whites unknown (${bare},?); give one of these.`,
    );
  }
  if (/^[bw●○·][bw●○·\s]*$/.test(bare)) {
    return { black: bare.match(/[b●]/g)?.length ?? 0, white: bare.match(/[w○]/g)?.length ?? 0 };
  }
  return readNamedCounts(
    bare.replace("●", "black").replace("○", "white").replace(FILLER_WORDS, " ").replace(/\s+/g, " ").trim(),
  );
}

/** Counts that each carry a word or a letter, in any order. */
function readNamedCounts(text: string): KnownFeedback | undefined {
  if (!/^((\d{1,3}|\?) ?[a-z]+ ?){1,2}$/.test(text)) return undefined;
  const parts = [...text.matchAll(/(\d+|\?) ?([a-z]+)/g)].map(([, count = "", word = ""]) => ({ count, word }));
  const [first] = parts;
  if (parts.length === 1 && first?.word === "b" && Number(first.count) > 0) {
    const { count } = first;
    throw new InputError(
      `"${count}B" could be ${count} black (${count}B0W) or ${count} white (0A${count}B); give both counts.`,
    );
  }
  // B means black, except in the xAyB style, where it means white.
  const isABStyle = parts.some(({ word }) => word === "a");
  const kinds = parts.map(({ word }) => {
    if (BLACK_WORDS.test(word) || word === (isABStyle ? "a" : "b")) return "black";
    return WHITE_WORDS.test(word) || /^[bwc]$/.test(word) ? "white" : undefined;
  });
  if (kinds.includes(undefined) || firstRepeat(kinds)) return undefined;
  const black = parts[kinds.indexOf("black")]?.count ?? "0";
  const white = parts[kinds.indexOf("white")]?.count ?? "0";
  return black === "?" ? undefined : { black: Number(black), white: white === "?" ? null : Number(white) };
}
