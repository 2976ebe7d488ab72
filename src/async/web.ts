// `mastermind/async` in a browser.
import { libraryOn } from "./library.ts";
import { webPool } from "./web-pool.ts";

export type { TaskOptions } from "./pool.ts";
export { setWorker } from "./web-pool.ts";

export const { hint, review, buildStrategy, answerQuery } = libraryOn(webPool);
