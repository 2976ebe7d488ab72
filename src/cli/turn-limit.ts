import { sum } from "../game/lists.ts";
import type { Tally } from "../solver/strategy/tally.ts";
import { counted } from "../words/en/grammar.ts";

/** Why a way of playing that finds every secret still fails `--turns`, if it does. */
export function overTurns({ worst, histogram }: Tally, turns: number | undefined): string | undefined {
  if (turns === undefined || worst <= turns) return undefined;
  return `${counted(sum(histogram.slice(turns)), "secret takes", "secrets take")} more than ${counted(turns, "turn")}; the longest game has ${worst}.`;
}
