// What the page needs for a whole game.

export { page } from "./page.ts";
export * as play from "./play.ts";
export * as refusals from "./refusals.ts";
export * as rules from "./rules.ts";

export const loadPanels = (): Promise<object> => import("./for-panels.ts");
