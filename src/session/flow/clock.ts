import { isOver } from "../session.ts";
import { hasMoves } from "./saving.ts";
import type { State } from "./state.ts";

export function isClockRunning({ game, setter, helper, isPaused, elapsed, clockStart }: State): boolean {
  if (!game || isOver(game.session) || setter || helper || isPaused) return false;
  // A puzzle is solved before its first move. Once the clock shows a second, erasing the first pegs does not stop it again.
  return clockStart !== "first-move" || game.session.given.length > 0 || hasMoves(game) || elapsed >= 1000;
}

/** The game's clock in milliseconds at `uptime`, which may be later than the last action. */
export function elapsedAt(state: State, uptime: number): number {
  return state.elapsed + (isClockRunning(state) ? Math.max(0, uptime - state.time.uptime) : 0);
}
