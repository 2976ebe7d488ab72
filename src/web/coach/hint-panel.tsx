import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Advice } from "../../coach/advice.ts";
import type { HintStep } from "../../coach/hint-steps.ts";
import type { Message } from "../../game/message.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { counted, formatCount } from "../../game/phrases.ts";
import { contradictedRow } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { fullCode } from "../../session/draft.ts";
import type { Session } from "../../session/session.ts";
import { cluesOf } from "../../session/session.ts";
import { Keys, keysAcross } from "../board/pegs.tsx";
import { Sentence } from "../board/sentence.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { Busy, Card, Icon } from "../controls.tsx";
import { act, draft, pendingQuery } from "../state/session.ts";

/** What the chart has room for, in key pegs side by side. */
const MOST_KEYS_ACROSS = 28;

export function HintPanel({
  session,
  steps,
  onClose,
}: {
  session: Session;
  steps: readonly HintStep[];
  onClose(): void;
}): JSX.Element | null {
  const { rules } = session.game;
  const list = useRef<HTMLOListElement>(null);
  const busy =
    pendingQuery.value?.type === "hint" ? <Busy label="Thinking" onCancel={() => act({ type: "cancel" })} /> : null;
  // Of the best guess only the first lines are brought into view, so that it does not scroll the other hints away.
  useLayoutEffect(() => {
    const last = list.current?.lastElementChild;
    (last?.querySelector(".use") ?? last)?.scrollIntoView({ block: "nearest" });
  }, [steps.length]);
  if (steps.length === 0) return busy;
  return (
    <Card label="Hints" kind="hints">
      <button type="button" class="bare" aria-label="Close the hints" onClick={onClose}>
        <Icon name="close" />
      </button>
      <DraftCheck session={session} />
      <ol class="steps" ref={list}>
        {steps.map(({ advice, parts }, index) => (
          <li key={index}>
            {advice ? (
              <AdviceView rules={rules} advice={advice} parts={parts} />
            ) : (
              <p>
                <Sentence rules={rules} parts={parts} />
              </p>
            )}
          </li>
        ))}
      </ol>
      {busy}
    </Card>
  );
}

function DraftCheck({ session }: { session: Session }): JSX.Element {
  const code = draft.value && fullCode(draft.value);
  const row = code && contradictedRow(code, cluesOf(session));
  const verdict = row ? `Your row can't be the secret: row ${row} rules it out.` : "Your row fits every earlier one.";
  return (
    <p class={row ? "verdict warn" : "verdict"} role="status">
      {code ? verdict : ""}
    </p>
  );
}

function AdviceView({
  rules,
  advice: { guess, groups },
  parts,
}: {
  rules: Rules;
  advice: Advice;
  parts: Message;
}): JSX.Element {
  const largest = groups[0]?.size ?? 1;
  return (
    <>
      <p>
        <button
          type="button"
          class="use"
          aria-label="Use this guess"
          onClick={() => fillRow({ type: "fill", code: guess })}
        >
          Use
        </button>
        <Sentence rules={rules} parts={parts} />
      </p>
      {groups.length > 1 && (
        <figure class="split">
          <div class="columns" style={{ "--key": groups.length * keysAcross(rules.pegs) < 20 ? "8px" : "6px" }}>
            {groups.slice(0, MOST_KEYS_ACROSS / keysAcross(rules.pegs)).map((group) => (
              <div key={group} role="img" aria-label={`${feedbackInWords(group)}: ${counted(group.size, "code")}`}>
                <small>
                  {largest < 1000
                    ? formatCount(group.size)
                    : `${Math.round((100 * group.size) / groups.reduce((total, { size }) => total + size, 0))}%`}
                </small>
                <i style={{ "--share": group.size / largest }} />
                <Keys pegs={rules.pegs} feedback={group} />
              </div>
            ))}
          </div>
          <figcaption>Codes left after each likely feedback</figcaption>
        </figure>
      )}
    </>
  );
}
