import type { JSX } from "preact";
import { range } from "../../game/lists.ts";
import { type KnownFeedback, whyImpossible } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { act } from "../state/session.ts";
import { Keys } from "./pegs.tsx";

/** Counts that no pair of codes can give are disabled, with the reason as their tip. */
export function FeedbackPicker({ rules, feedback }: { rules: Rules; feedback: KnownFeedback | null }): JSX.Element {
  const counts = range(rules.pegs + 1);
  const { black, white } = feedback ?? {
    black: counts.find((count) => !whyImpossible(rules, { black: count, white: null })) ?? 0,
    white: 0,
  };
  const withBlack = (count: number): KnownFeedback => {
    const fitting = [white, ...counts].find((some) => !whyImpossible(rules, { black: count, white: some }));
    return { black: count, white: fitting === undefined ? 0 : fitting };
  };
  const group = (kind: "black" | "white", choose: (count: number) => KnownFeedback): JSX.Element => (
    <div class="counts" role="radiogroup" aria-label={`${kind} key pegs`}>
      <span aria-hidden="true">
        <Keys pegs={1} feedback={{ black: Number(kind === "black"), white: Number(kind === "white") }} />
        {kind}
      </span>
      {counts.map((count) => {
        const reason = whyImpossible(rules, choose(count));
        return (
          <label key={count} title={reason ? `Impossible: ${reason}` : undefined}>
            <input
              type="radio"
              name={kind}
              aria-label={`${count} ${kind}`}
              checked={feedback?.[kind] === count}
              disabled={reason !== null}
              onChange={() => act({ type: "feedback", feedback: choose(count) })}
            />
            {count}
          </label>
        );
      })}
    </div>
  );
  return (
    <>
      {group("black", withBlack)}
      {group("white", (count) => ({ black, white: count }))}
    </>
  );
}
