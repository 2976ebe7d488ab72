import { printable } from "../../game/errors.ts";
import { at } from "../../game/lists.ts";
import type { Line } from "./transcript.ts";
import type { Trial } from "./trial.ts";

export const FAULT_KINDS = ["crash", "hang", "scoring", "ending", "turns", "secret", "time", "wording"] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Fault {
  readonly kind: FaultKind;
  readonly text: string;
  /** The game that shows it, as a player would have seen it. "…" stands for lines that do not matter. */
  readonly game: string;
  /** The line of `game` that is wrong, from 1, and what it should be. */
  readonly line?: number | undefined;
  readonly expected?: string;
  /** More lines of evidence, such as what each peg of the guess earns. */
  readonly why?: readonly string[];
}

/** What one of the judges has to say. */
export interface Findings {
  readonly faults?: readonly Fault[];
  /** Differences that are allowed, and suspicions that fall short of proof. */
  readonly notes?: readonly string[];
  readonly untested?: readonly string[];
}

const LONGEST_LINE = 200;
const MOST_LINES = 40;

/**
 * A trial's transcript as a fault holds it. With a `wrong` line it stops there, unless it is `whole`, and then skips to
 * the line that gave the secret away. A greeting that is not at fault is left out.
 */
export function shown(trial: Trial, wrong?: Line, isWhole = false): Pick<Fault, "game" | "line"> {
  const { guesses, lines } = trial;
  const last = wrong && !isWhole ? lines.indexOf(wrong) : lines.length;
  const texts: string[] = [];
  let typed = 0;
  let line: number | undefined;
  const typeUpTo = (count: number): void => {
    for (; typed < count; typed++) texts.push(at(guesses, typed).join(" "));
  };
  for (const some of lines.slice(0, last + 1)) {
    typeUpTo(some.typed);
    if (some === wrong) line = texts.length + 1;
    if (some === wrong || some.kind !== "greeting") texts.push(...some.text.split(/\s*\n\s*/));
  }
  // A guess that got no answer matters only where the program hung on it, or died of it.
  const { end } = trial;
  if (!wrong && (end === "silent" || (typeof end === "object" && end.status !== 0))) typeUpTo(guesses.length);
  const proof = wrong?.kind === "feedback" ? lines.findIndex(({ kind }) => kind === "reveal" || kind === "win") : -1;
  if (proof > last) {
    const { kind, text, typed: turn } = at(lines, proof);
    const won = kind === "win" && turn > typed ? [at(guesses, turn - 1).join(" "), at(lines, proof - 1).text] : [];
    texts.push(...(proof > last + (won.length > 0 ? 2 : 1) ? ["…"] : []), ...won, ...text.split(/\s*\n\s*/));
  }
  const kept = end === "flood" && texts.length > MOST_LINES ? [...texts.slice(0, MOST_LINES / 4), "…"] : texts;
  return { game: kept.map(safeLine).join("\n"), ...(line && line <= kept.length ? { line } : {}) };
}

export function safeLine(text: string): string {
  return printable((text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text).replaceAll("\t", " "));
}

/** The fault with the shortest game, if there is any. */
export function shortest(faults: readonly (Fault | undefined)[]): Fault[] {
  const size = ({ game, line }: Fault): number => line ?? game.split("\n").length;
  return faults
    .filter((fault) => fault !== undefined)
    .sort((a, b) => size(a) - size(b))
    .slice(0, 1);
}
