import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isRestatement } from "../../coach/reasoning/step.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import type { Session } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { Says } from "../board/sentence.tsx";
import { Steps } from "./steps.tsx";
import { useAnswer } from "./use-answer.tsx";

/** All that some rows make certain, step by step. */
export function Reasoning({ rules, clues }: { rules: Rules; clues: readonly Clue[] }): JSX.Element {
  const { answer, pending } = useAnswer(words.play.waits.reasoning, { name: "explain", args: [rules, clues] }, [clues]);
  const steps = useMemo(() => answer?.filter((step) => !isRestatement(step)), [answer]);
  if (!steps) return <>{pending}</>;
  return steps.length > 0 ? <Steps rules={rules} steps={steps} /> : <p>{words.coach.labels.noSteps}</p>;
}

export function PlanLine({
  rules,
  clues,
  hard,
}: {
  rules: Rules;
  clues: readonly Clue[];
  hard: boolean;
}): JSX.Element | null {
  const { answer, pending } = useAnswer(words.play.waits.thinking, { name: "plan", args: [rules, clues, { hard }] }, [
    clues,
    hard,
  ]);
  return answer ? (
    <p>
      <b>{words.coach.labels.plan}</b> <Says rules={rules} says={answer.says} />
    </p>
  ) : (
    pending
  );
}

export function SolutionPanel({ session: { game, given } }: { session: Session }): JSX.Element {
  return (
    <section class="stack" aria-labelledby="solution-title">
      <h2 id="solution-title">{words.coach.labels.solution}</h2>
      <Reasoning rules={game.rules} clues={given} />
    </section>
  );
}
