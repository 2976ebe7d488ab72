import { Fragment, type JSX } from "preact";
import type { KnownFeedback } from "../../game/feedback/rule.ts";
import { range } from "../../game/lists.ts";
import { whyImpossible } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { act } from "../state/session.ts";
import { Keys } from "./pegs.tsx";

const KINDS = ["black", "white"] as const;
type Kind = (typeof KINDS)[number];

/** With more pegs, a button for each count does not fit across a phone, and menus take their place. */
const MOST_PEGS_FOR_BUTTONS = 5;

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
  const choose = { black: withBlack, white: (count: number): KnownFeedback => ({ black, white: count }) };
  const pick = (kind: Kind, count: number): void => act({ type: "feedback", feedback: choose[kind](count) });
  if (rules.pegs > MOST_PEGS_FOR_BUTTONS) {
    return (
      <div class="counts">
        {KINDS.map((kind) => (
          <Fragment key={kind}>
            <KindLabel kind={kind} />
            <select
              aria-label={`${kind} key pegs`}
              value={feedback?.[kind] ?? ""}
              onChange={({ currentTarget }) => pick(kind, Number(currentTarget.value))}
            >
              <option value="" disabled>
                ?
              </option>
              {counts.map((count) => (
                <option key={count} value={count} disabled={whyImpossible(rules, choose[kind](count)) !== null}>
                  {count}
                </option>
              ))}
            </select>
          </Fragment>
        ))}
      </div>
    );
  }
  return (
    <>
      {KINDS.map((kind) => (
        <div key={kind} class="counts" role="radiogroup" aria-label={`${kind} key pegs`}>
          <KindLabel kind={kind} />
          {counts.map((count) => {
            const reason = whyImpossible(rules, choose[kind](count));
            return (
              <label key={count} title={reason ? `Impossible: ${reason}` : undefined}>
                <input
                  type="radio"
                  name={kind}
                  aria-label={`${count} ${kind}`}
                  checked={feedback?.[kind] === count}
                  disabled={reason !== null}
                  onChange={() => pick(kind, count)}
                />
                {count}
              </label>
            );
          })}
        </div>
      ))}
    </>
  );
}

function KindLabel({ kind }: { kind: Kind }): JSX.Element {
  return (
    <span aria-hidden="true">
      <Keys pegs={1} feedback={{ black: Number(kind === "black"), white: Number(kind === "white") }} />
      {kind}
    </span>
  );
}
