// What the page fetches along with a panel or a dialog.

export * as clues from "./clues.ts";
export * as coach from "./coach.ts";
export { panels } from "./panels.ts";
export * as record from "./record.ts";
