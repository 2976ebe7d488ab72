import type { Board } from "./code.ts";

export interface Preset extends Board {
  readonly turns: number;
  readonly firstLabel: number;
}

/** The named games. A line added here is a new preset in every command and on the page. */
export const PRESETS = {
  classic: { pegs: 4, colors: 6, repeats: true, turns: 10, firstLabel: 0 },
  rainbow: { pegs: 4, colors: 7, repeats: false, turns: 10, firstLabel: 1 },
  super: { pegs: 5, colors: 8, repeats: true, turns: 12, firstLabel: 1 },
  "bulls-and-cows": { pegs: 4, colors: 10, repeats: false, turns: 10, firstLabel: 0 },
  beginner: { pegs: 4, colors: 6, repeats: true, feedback: "slots", turns: 10, firstLabel: 1 },
} as const satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[];

/** How hard a puzzle is, in rising order. */
export const LEVELS = ["easy", "medium", "hard"] as const;

export type Level = (typeof LEVELS)[number];
