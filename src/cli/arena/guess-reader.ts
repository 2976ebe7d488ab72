// Finds a guess in what a bot wrote.

import { type Code, faultOf } from "../../game/code.ts";
import { quote } from "../../game/errors.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf } from "../../game/variant.ts";
import { counted } from "../../words/en/grammar.ts";

/** How a bot differs from the protocol. */
export interface Habits {
  readonly oneGame?: boolean;
  /** Any text is the mark of the lines that hold guesses. */
  readonly prompts?: boolean | string;
  readonly fromOne?: boolean;
  readonly twoLines?: boolean;
  readonly terminal?: boolean;
}

/** The bot has broken the protocol. The message goes on from "The bot". */
export class BotFault extends Error {
  constructor(
    message: string,
    readonly kind: "ended" | "silent" | "unreadable" | "illegal",
    /** What it wrote where a guess was due. */
    readonly output = "",
  ) {
    super(message);
  }
}

/** The protocol's one line, once it is ended. */
export function guessLineIn(output: string): string | undefined {
  const [first = "", ...later] = output.trimStart().split("\n");
  const extra = later.find((line) => line.trim() !== "");
  if (extra === undefined) return later.length > 0 ? first.trim() : undefined;
  throw new BotFault(
    `wrote ${quote(first.trim())} and then ${quote(extra.trim())} without waiting for feedback; stdout is for one guess at a time, and stderr for anything else`,
    "unreadable",
    output,
  );
}

/** The different codes among prompts, each written as the protocol would: `1122` and `[1, 1, 2, 2]` as `1 1 2 2`. */
export function codesAmongPrompts(rules: Rules, output: string, mark: string | boolean): string[] {
  const { pegs, colors } = codeSetOf(rules, "guesses");
  const texts =
    typeof mark === "string"
      ? output
          .split(mark)
          .slice(1)
          .map((rest) => /.*\n?/.exec(rest)?.[0] ?? "")
      : [output];
  const codes = texts
    // A run that ends the output may still be growing.
    .flatMap((text) =>
      [...text.matchAll(/\d+(?:[ \t,'"]+\d+)*/g)].map(({ 0: run, index }) => ({
        run,
        after: text.slice(index + run.length),
      })),
    )
    .filter(
      ({ run, after }) => after !== "" && !(/^\d+$/.test(run) && /^ (codes|poss|cand|comb|remain|left)/i.test(after)),
    )
    .map(({ run }) => (/^\d+$/.test(run) && pegs > 1 ? [...run] : run.split(/\D+/)))
    // One color too high is kept, since it shows a bot that counts from 1.
    .filter((code) => code.length === pegs && code.every((color) => Number(color) <= colors));
  return [...new Set(codes.map((code) => code.join(" ")))];
}

export function parseGuess(rules: Rules, line: string, { fromOne }: Habits): Code {
  const { pegs, colors } = codeSetOf(rules, "guesses");
  const first = fromOne ? 1 : 0;
  const guess = line.split(/\s+/).map((word) => (/^\d+$/.test(word) ? Number(word) - first : Number.NaN));
  const isCode = guess.length === pegs && !guess.some(Number.isNaN);
  if (!isCode || !guess.every((color) => color >= 0 && color < colors))
    throw new BotFault(
      `wrote ${quote(line)}, but a guess is ${counted(pegs, "number")} from ${first} to ${first + colors - 1}, with spaces between them`,
      isCode ? "illegal" : "unreadable",
      line,
    );
  const fault = faultOf(rules, guess, "guesses");
  if (fault)
    throw new BotFault(
      `guessed ${quote(line)}, but under these rules a guess may not ${fault.kind === "leading" ? "start with" : "repeat"} ${first + fault.color}`,
      "illegal",
    );
  return guess;
}
