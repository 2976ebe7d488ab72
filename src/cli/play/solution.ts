import { workedSolution } from "../../coach/solution.ts";
import type { Session } from "../../session/session.ts";
import { hanging, print } from "../terminal/output.ts";

export function showSolution({ game, given }: Session): void {
  const steps = workedSolution(game.rules, given);
  print(
    "The solution, step by step:",
    ...steps.map(({ text }, index) => hanging(`${String(index + 1).padStart(3)}. `, text)),
  );
}
