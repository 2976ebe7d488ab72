import { words } from "../../words/index.ts";
import { Says } from "../board/sentence.tsx";
import "../styles/steps.css";
import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Focus, ReasoningStep } from "../../coach/reasoning/step.ts";
import type { Rules } from "../../game/rules.ts";
import { litPegs } from "../state/page.ts";

interface StepsProps {
  readonly rules: Rules;
  readonly steps: readonly ReasoningStep[];
  /** The first step lights its pegs as it appears. */
  readonly isLit?: boolean;
  /** Where the pegs to light go, if not to the game's board. */
  readonly lit?: Signal<readonly Focus[]>;
  /** Something to put beside each step, such as a button. */
  readonly beside?: (step: ReasoningStep) => ComponentChildren;
}

/** Steps of reasoning. The one that is picked lights up its pegs on the board, and a supposition opens into its own. */
export function Steps({ rules, steps, isLit = false, lit = litPegs, beside }: StepsProps): JSX.Element {
  const [first] = steps;
  useLayoutEffect(() => {
    if (isLit && first) lit.value = first.focus;
    return () => {
      if (steps.some(({ focus }) => focus === lit.peek())) lit.value = [];
    };
  }, [steps, isLit]);
  return (
    <ol class={steps.length > 1 ? "reasons numbered" : "reasons"}>
      {steps.map((step, index) => {
        const light = (): void => {
          lit.value = step.focus;
        };
        return (
          <li key={index}>
            <button
              type="button"
              class="reason"
              aria-pressed={lit.value === step.focus}
              onClick={light}
              onFocus={light}
            >
              <Says rules={rules} says={step.says} />
            </button>
            {beside?.(step)}
            {step.steps && (
              <details>
                <summary>{words.panels.hints.supposition}</summary>
                <Steps rules={rules} steps={step.steps} lit={lit} />
              </details>
            )}
          </li>
        );
      })}
    </ol>
  );
}
