import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MisScore, Repair } from "../../coach/corrections.ts";
import { repairInWords } from "../../coach/corrections.ts";
import type { Proposal } from "../../coach/propose.ts";
import type { Diagnosis } from "../../coach/repair.ts";
import type { Code } from "../../game/code.ts";
import type { White } from "../../game/feedback/rule.ts";
import { isEqual } from "../../game/lists.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { plainFeedback, rowAt } from "../../game/rows.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import type { HelperPosition, HelperView } from "../../session/index.ts";
import { say } from "../../words/index.ts";
import { PegExplanations } from "../board/peg-explanations.tsx";
import { Codes, Pegs } from "../board/pegs.tsx";
import { Sentence } from "../board/sentence.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { Busy, Card } from "../controls.tsx";
import { pasted } from "../dialogs/paste.tsx";
import { openPaste, textOf } from "../state/page.ts";
import { act, draft, waitingFor } from "../state/session.ts";
import { Reasoning } from "./solution-panel.tsx";

const LIKELIEST = 4;

/** What the coach makes of the helper's rows. */
export function HelperPanel({ helper }: { helper: HelperView }): JSX.Element {
  const { position, proposal, misScores } = helper;
  const { rules, rows, secret } = position;
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => content.current?.parentElement?.scrollTo(0, 0), [position]);
  return (
    <Card label="Coach" kind="hints">
      <div class="stack" aria-live="polite" ref={content}>
        {misScores.length > 0 ? (
          <MisScores position={position} misScores={misScores} />
        ) : proposal?.guess === null ? (
          <Repairs position={position} diagnosis={proposal.diagnosis} />
        ) : proposal ? (
          <NextGuess helper={helper} proposal={proposal} />
        ) : (
          <Waiting />
        )}
        {isEqual(pasted.value?.rows, rows) &&
          pasted.value?.notes.map((note) => (
            <p key={note} class="fine">
              {textOf(note)}
            </p>
          ))}
        {proposal?.guess && rows.length > 0 && misScores.length === 0 && (
          <Why key={position.given} position={position} />
        )}
        {rows.map(
          (row, index) =>
            row.was && (
              <p key={index} class="fine">
                Row {index + 1} was {feedbackInWords(rules, row.was)}, and is now {feedbackInWords(rules, row)}.
              </p>
            ),
        )}
        {rows.length === position.given && (
          <button type="button" onClick={openPaste}>
            Paste a riddle or rows
          </button>
        )}
        {secret && (
          <div class="spread">
            <span>
              The secret <Pegs rules={rules} code={secret} />
              {misScores.length === 0 && " fits every row."}
            </span>
            <div class="buttons">
              <button
                type="button"
                aria-label="Change the secret"
                onClick={() => act({ type: "edit", target: "secret" })}
              >
                Change
              </button>
              <button type="button" aria-label="Forget the secret" onClick={() => act({ type: "secret", code: null })}>
                Forget
              </button>
            </div>
          </div>
        )}
      </div>
    </Card>
  );
}

function Waiting(): JSX.Element {
  if (waitingFor.value) return <Busy label="Thinking" onCancel={() => act({ type: "cancel" })} />;
  return (
    <button type="button" onClick={() => act({ type: "hint" })}>
      Ask again
    </button>
  );
}

function NextGuess({
  helper: { position, status, editing },
  proposal,
}: {
  helper: HelperView;
  proposal: Proposal & { guess: Code };
}): JSX.Element {
  const { rules, rows } = position;
  const text = <Sentence rules={rules} parts={say({ kind: "proposal", position, proposal, status })} />;
  if (status === "solved") return <h2>{text}</h2>;
  return (
    <>
      <div class="spread">
        <p class="lead">{text}</p>
        {status === "playing" && !editing && !isEqual(draft.value?.pegs, proposal.guess) && (
          <button type="button" onClick={() => fillRow({ type: "fill", code: proposal.guess })}>
            Use this guess
          </button>
        )}
      </div>
      {rows.length === 0 && (
        <p class="fine">
          Think of a code, or sit at your board. Give this guess its key pegs; if you played another, pick its colors
          first.
        </p>
      )}
      {proposal.codes.length > 1 && <Codes rules={rules} codes={proposal.codes} />}
    </>
  );
}

/** The reasoning is worked out only once it is opened, which it is at once for rows that came in together. */
function Why({ position: { rules, rows, given } }: { position: HelperPosition }): JSX.Element {
  const [isShown, setShown] = useState(given === rows.length);
  return (
    <details class="why" open={isShown} onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
      <summary>The reasoning, step by step</summary>
      {given > 0 && (
        <p class="fine">
          A black key peg is one that is right and in its slot
          {feedbackRuleOf(rules).hasWhites && ", and a white one is right but in another slot"}.
        </p>
      )}
      {isShown && <Reasoning rules={rules} clues={rows} />}
    </details>
  );
}

function Repairs({
  position: { rules, rows },
  diagnosis: { text, repairs },
}: {
  position: HelperPosition;
  diagnosis: Diagnosis;
}): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const apply = (repair: Repair): void =>
    act({ type: "setRow", row: repair.row, clue: { guess: rowAt(rows, repair.row).guess, ...plainFeedback(repair) } });
  return (
    <>
      <p class="verdict warn">{text}</p>
      {repairs.slice(0, showsAll ? undefined : LIKELIEST).map((repair) => (
        <div key={repair} class="spread tight">
          <span>{repairInWords(rules, repair)}</span>
          <button type="button" aria-label={`Apply: ${repairInWords(rules, repair)}`} onClick={() => apply(repair)}>
            Apply
          </button>
        </div>
      ))}
      {repairs.length > LIKELIEST && (
        <button type="button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${repairs.length}`}
        </button>
      )}
    </>
  );
}

function MisScores({
  position: { rules, rows },
  misScores,
}: {
  position: HelperPosition;
  misScores: readonly MisScore<White>[];
}): JSX.Element {
  return (
    <>
      {misScores.map(({ row, text, pegs }) => (
        <div key={row} class="stack">
          <p>
            <b>{text}</b>
          </p>
          <PegExplanations rules={rules} guess={rowAt(rows, row).guess} explanations={pegs} />
        </div>
      ))}
    </>
  );
}
