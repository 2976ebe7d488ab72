import { workedSolution } from "../../coach/solution.ts";
import type { Session } from "../../session/session.ts";
import { prose, say } from "../terminal/output.ts";

export function showSolution({ game, given }: Session): void {
  const steps = workedSolution(game.rules, given);
  say("The solution, step by step:", ...steps.map(({ text }, index) => prose(`${index + 1}. ${text}`, "  ")));
}
