import type { VisibleSession } from "../../session/index.ts";
import { cluesOf, fullCode } from "../../session/index.ts";
import "../styles/hints.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Advice } from "../../coach/advice.ts";
import type { HintStep } from "../../coach/hint-steps.ts";
import type { ReasoningStep } from "../../coach/reasoning/step.ts";
import type { White } from "../../game/feedback/rule.ts";
import { isEqual } from "../../game/lists.ts";
import type { Message } from "../../game/message.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { counted, formatCount } from "../../game/phrases.ts";
import { contradictedRow } from "../../game/rows.ts";
import { whyNoSecret } from "../../game/rule-words.ts";
import type { Rules } from "../../game/rules.ts";
import { Keys, keysAcross } from "../board/pegs.tsx";
import { Sentence } from "../board/sentence.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { Busy, Card, Icon } from "../controls.tsx";
import { act, draft, notes, waitingFor } from "../state/session.ts";
import { Steps } from "./steps.tsx";

/** What the chart has room for, in key pegs side by side. */
const MOST_KEYS_ACROSS = 28;

export function HintPanel({
  session,
  hints,
  onClose,
}: {
  session: VisibleSession;
  hints: readonly HintStep[];
  onClose(): void;
}): JSX.Element | null {
  const { rules } = session.game;
  const list = useRef<HTMLOListElement>(null);
  const busy = waitingFor.value === "hint" ? <Busy label="Thinking" onCancel={() => act({ type: "cancel" })} /> : null;
  const last = hints.at(-1);
  // A long hint is brought into view by its first lines.
  useLayoutEffect(() => {
    const item = list.current?.lastElementChild;
    item?.scrollIntoView({ block: "nearest" });
    item?.querySelector("p, .reason")?.scrollIntoView({ block: "nearest" });
  }, [hints.length, last?.text]);
  if (!last) return busy;
  // A pointer has done its job once its argument is there.
  const shown = hints.filter((hint, index) => !hint.rows || !hints.slice(index).some(({ steps }) => steps));
  return (
    <Card label="Hints" kind="hints">
      <DraftCheck session={session} />
      <ol class="hint-list" ref={list}>
        {shown.map((hint) => (
          <li key={hint.text} class="stack">
            {hint.advice ? (
              <AdviceView rules={rules} advice={hint.advice} parts={hint.parts} />
            ) : (
              hint.parts.length > 0 && (
                <p>
                  <Sentence rules={rules} parts={hint.parts} />
                </p>
              )
            )}
            {hint.steps && (
              <Steps
                rules={rules}
                steps={hint.steps}
                isLit={hint === last}
                beside={(step) => <NoteButton step={step} />}
              />
            )}
          </li>
        ))}
      </ol>
      {busy}
      <div class="more">
        {!hints.findLast(({ advice }) => !advice)?.isLast && (
          <button type="button" onClick={() => act({ type: "hint" })}>
            {last.rows ? "Show why" : "Next deduction"}
          </button>
        )}
        {!last.advice && (
          <button type="button" onClick={() => act({ type: "bestGuess" })}>
            Best guess
          </button>
        )}
        <button type="button" class="bare" aria-label="Close the hints" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
    </Card>
  );
}

function NoteButton({ step: { facts } }: { step: ReasoningStep }): JSX.Element | null {
  const isNoted = facts.every((fact) => notes.value?.some((note) => isEqual(note, fact)));
  if (facts.length === 0) return null;
  return (
    <button type="button" class="apply" aria-disabled={isNoted} onClick={() => isNoted || act({ type: "note", facts })}>
      {isNoted ? "Noted" : "Note it"}
    </button>
  );
}

function DraftCheck({ session }: { session: VisibleSession }): JSX.Element {
  const code = draft.value && fullCode(draft.value);
  const row = code && contradictedRow(code, cluesOf(session));
  const never = code && whyNoSecret(session.game.rules, code);
  const against = never ? `that never ${never}` : row && `row ${row} rules it out`;
  const verdict = against ? `Your row can't be the secret: ${against}.` : "Your row fits every earlier one.";
  return (
    <p class={against ? "verdict warn" : "verdict"} role="status">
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
  advice: Advice<White>;
  parts: Message;
}): JSX.Element {
  const across = keysAcross(rules.pegs, groups[0]);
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
          <div class="columns" style={{ "--key": groups.length * across < 20 ? "8px" : "6px" }}>
            {groups.slice(0, MOST_KEYS_ACROSS / across).map((group) => (
              <div
                key={group}
                role="img"
                aria-label={`${feedbackInWords(rules, group)}: ${counted(group.size, "code")}`}
              >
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
