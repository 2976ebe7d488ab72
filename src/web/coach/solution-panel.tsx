import type { JSX } from "preact";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import type { Session } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { Steps } from "./steps.tsx";
import { useAnswer } from "./use-answer.tsx";

/** All that some rows make certain, step by step. */
export function Reasoning({ rules, clues }: { rules: Rules; clues: readonly Clue[] }): JSX.Element {
  const { answer, pending } = useAnswer(words.play.waits.reasoning, { name: "explain", args: [rules, clues] }, [clues]);
  if (!answer) return <>{pending}</>;
  return answer.length > 0 ? <Steps rules={rules} steps={answer} /> : <p>{words.coach.labels.noSteps}</p>;
}

export function SolutionPanel({ session: { game, given } }: { session: Session }): JSX.Element {
  return (
    <section class="stack" aria-labelledby="solution-title">
      <h2 id="solution-title">{words.coach.labels.solution}</h2>
      <Reasoning rules={game.rules} clues={given} />
    </section>
  );
}
