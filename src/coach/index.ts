export type { Level } from "../game/presets.ts";
export { type Advice, advise } from "./advice.ts";
export { findMisScores, type MisScore, type Repair } from "./corrections.ts";
export { type Deduction, deduce } from "./deduce.ts";
export type { Fact } from "./facts.ts";
export { makePuzzle, type Puzzle } from "./puzzle.ts";
export { type Diagnosis, diagnose } from "./repair.ts";
export type { Review, ReviewedRow } from "./review.ts";
export { type ReviewOptions, review } from "./review.ts";
