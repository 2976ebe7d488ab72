import { expose } from "comlink";
import { hintStep } from "../../coach/hint-steps.ts";
import { propose } from "../../coach/propose.ts";
import { makePuzzle, type Puzzle } from "../../coach/puzzle.ts";
import { review } from "../../coach/review.ts";
import { workedSolution } from "../../coach/solution.ts";
import type { Level } from "../../game/presets.ts";
import { seededRandom } from "../../game/random.ts";
import type { Rules } from "../../game/rules.ts";
import { adversarySecret } from "../../solver/fitting/cells.ts";

const coach = {
  hintStep,
  review,
  propose,
  workedSolution,
  adversarySecret,
  makePuzzle: (rules: Rules, seed: string, level: Level): Puzzle => makePuzzle(rules, seededRandom(seed), level),
};

export type Coach = typeof coach;

expose(coach);
