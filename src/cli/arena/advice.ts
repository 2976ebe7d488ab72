import type { Results } from "./games.ts";
import type { Habits } from "./guess-reader.ts";

/** The flags that might mend a failed run, a sentence each. */
export function adviceOn({ fault, hasGuessedFirstColor, guesses }: Results, habits: Habits): string[] {
  const { oneGame, prompts, fromOne, twoLines, terminal } = habits;
  const { kind, output = "" } = fault?.cause ?? {};
  const { number = 0, rows = [] } = fault?.game ?? {};
  const hasStopped = kind === "ended" || kind === "silent";
  // Any earlier games were won at once.
  const isAtFirstFeedback = rows.length === 1 && guesses === number;
  const wroteCodeFromOne = kind === "illegal" && output !== "" && !/\b0\b/.test(output);
  const advice: [applies: unknown, sentence: string][] = [
    [
      kind === "unreadable" && !prompts && !/^[\d\s]*\s\d+\s*$/.test(output),
      "If it prints prompts, or writes a guess as 1122 or [1, 1, 2, 2], add --prompts.",
    ],
    [
      kind === "unreadable" && prompts === true,
      'Name the words that come before each guess, as in --prompts "My guess".',
    ],
    [
      !fromOne && !hasGuessedFirstColor && (wroteCodeFromOne || (kind !== "unreadable" && guesses > 2)),
      "It never guessed a 0; if it counts colors from 1, add --from-one.",
    ],
    [fromOne && kind === "illegal" && /\b0\b/.test(output), "If it counts colors from 0, leave out --from-one."],
    [
      !oneGame &&
        ((isAtFirstFeedback && kind !== "illegal") ||
          (guesses === 0 && kind !== "silent" && prompts) ||
          (hasStopped && number === 2 && rows.length === 0)),
      "If it plays one game and ends, add --one-game.",
    ],
    [
      oneGame && !twoLines && hasStopped && isAtFirstFeedback,
      "If it asks for black and white on separate lines, add --two-lines.",
    ],
    [!terminal && kind === "silent" && output === "" && guesses === 0, "With --terminal it need not flush."],
  ];
  return advice.flatMap(([applies, sentence]) => (applies ? [sentence] : []));
}
