import type { JSX } from "preact";
import { deductionMessage } from "../../coach/fact-words.ts";
import type { Session } from "../../session/session.ts";
import { Sentence } from "../board/sentence.tsx";
import { useAnswer } from "./use-answer.tsx";

export function SolutionPanel({ session: { game, given } }: { session: Session }): JSX.Element {
  const { answer, pending } = useAnswer("Working it out", { name: "workedSolution", args: [game.rules, given] }, [
    given,
  ]);
  return (
    <section class="stack" aria-labelledby="solution-title">
      <h2 id="solution-title">The solution, step by step</h2>
      {pending}
      {answer && (
        <ol class="steps">
          {answer.map(({ rows, facts }, index) => (
            <li key={index}>
              <p>
                <Sentence rules={game.rules} parts={deductionMessage(game.rules, rows, facts, index > 0)} />
              </p>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
