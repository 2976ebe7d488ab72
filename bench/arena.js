import { join } from "node:path";
import { root } from "../scripts/tools.js";
import { medianRun, scratch, time, timed } from "./measure.js";

/** The bot only looks each guess up in a tree, so nearly all of the time is ours. */
export function* arena() {
  const tree = join(scratch, "knuth.json");
  timed(["strategy", "--method", "knuth", "--out", tree]);
  const { ms } = medianRun(5, () => timed(["arena", "--", process.execPath, join(root, "bench/tree-bot.cjs"), tree]));
  yield ["`arena` on the 1,296 classic games, the bot's time included", time(ms), "2 s", ms <= 2000];
}
