/** English, by area. Each is loaded only once a front end needs it. */
export const en = {
  refusals: () => import("./refusals.ts"),
  play: () => import("./play.ts"),
  clues: () => import("./clues.ts"),
  solver: () => import("./solver.ts"),
  coach: () => import("./coach.ts"),
  record: () => import("./record.ts"),
};
