// Limits on text that is read. Those on the rules are in code.ts.

export const LONGEST_LINE = 2 ** 12;
export const TOO_LONG_LINE = "A line may be at most 4 KiB, and this one is longer.";

export const LARGEST_CLUE_FILE = 2 ** 20;
export const TOO_LARGE_CLUE_FILE = "A clue file may be at most 1 MiB, and this one is larger.";

export const MOST_CLUES = 1000;
