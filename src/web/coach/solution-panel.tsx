import type { JSX } from "preact";
import type { Session } from "../../session/session.ts";
import { useAnswer } from "./use-answer.tsx";

export function SolutionPanel({ session: { game, given } }: { session: Session }): JSX.Element {
  const { answer, pending } = useAnswer("Working it out", { name: "workedSolution", args: [game.rules, given] }, [
    given,
  ]);
  return (
    <section class="card" aria-labelledby="solution-title">
      <h2 id="solution-title">The solution, step by step</h2>
      {pending}
      {answer && (
        <ol class="steps">
          {answer.map((step) => (
            <li key={step}>{step.text}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
