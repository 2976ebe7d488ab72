import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MisScore, Repair } from "../../coach/corrections.ts";
import type { Proposal } from "../../coach/propose.ts";
import type { Diagnosis } from "../../coach/repair.ts";
import type { Code } from "../../game/code.ts";
import type { White } from "../../game/feedback/rule.ts";
import { isEqual } from "../../game/lists.ts";
import { plainFeedback, rowAt } from "../../game/rows.ts";
import type { HelperPosition, HelperView } from "../../session/index.ts";
import { say, words } from "../../words/index.ts";
import { PegExplanations } from "../board/peg-explanations.tsx";
import { Codes, Pegs } from "../board/pegs.tsx";
import { Says, Sentence } from "../board/sentence.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { Busy, Card } from "../controls.tsx";
import { PasteNotes } from "../dialogs/paste.tsx";
import { openPaste } from "../state/page.ts";
import { act, draft, waitingFor } from "../state/session.ts";
import { PlanLine, Reasoning } from "./solution-panel.tsx";

const LIKELIEST = 4;

/** What the coach makes of the helper's rows. */
export function HelperPanel({ helper }: { helper: HelperView }): JSX.Element {
  const { position, proposal, misScores } = helper;
  const { rules, rows, secret } = position;
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => content.current?.parentElement?.scrollTo(0, 0), [position]);
  return (
    <Card label={words.panels.helper.coach} kind="hints">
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
        <PasteNotes position={position} isConflict={proposal?.guess === null} />
        {proposal?.guess && rows.length > 0 && misScores.length === 0 && (
          <Why key={position.given} position={position} />
        )}
        {rows.map(
          (row, index) =>
            row.was && (
              <p key={index} class="fine">
                {words.panels.helper.corrected(rules, index + 1, row.was, row)}
              </p>
            ),
        )}
        {rows.length === position.given && (
          <button type="button" onClick={openPaste}>
            {words.panels.helper.paste}
          </button>
        )}
        {secret && (
          <div class="spread">
            <span>
              {words.panels.helper.secret} <Pegs rules={rules} code={secret} />
              {misScores.length === 0 && ` ${words.panels.helper.fits}`}
            </span>
            <div class="buttons">
              <button
                type="button"
                aria-label={words.panels.helper.changeSecret}
                onClick={() => act({ type: "edit", target: "secret" })}
              >
                {words.panels.helper.change}
              </button>
              <button
                type="button"
                aria-label={words.panels.helper.forgetSecret}
                onClick={() => act({ type: "secret", code: null })}
              >
                {words.panels.helper.forget}
              </button>
            </div>
          </div>
        )}
      </div>
    </Card>
  );
}

function Waiting(): JSX.Element {
  if (waitingFor.value) return <Busy label={words.play.waits.thinking} onCancel={() => act({ type: "cancel" })} />;
  return (
    <button type="button" onClick={() => act({ type: "hint" })}>
      {words.panels.helper.askAgain}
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
            {words.panels.helper.use}
          </button>
        )}
      </div>
      {rows.length === 0 && <p class="fine">{words.panels.helper.guide}</p>}
      {proposal.codes.length > 1 && <Codes rules={rules} codes={proposal.codes} />}
    </>
  );
}

/** The reasoning is worked out only once it is opened, which it is at once for rows that came in together. */
function Why({ position: { rules, rows, given, hard } }: { position: HelperPosition }): JSX.Element {
  const [isShown, setShown] = useState(given === rows.length);
  return (
    <details class="why" open={isShown} onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
      <summary>{words.coach.labels.reasoning}</summary>
      {given > 0 && <p class="fine">{words.panels.helper.keys(rules)}</p>}
      {isShown && <Reasoning rules={rules} clues={rows} />}
      {isShown && <PlanLine rules={rules} clues={rows} hard={hard} />}
    </details>
  );
}

function Repairs({
  position: { rules, rows },
  diagnosis,
}: {
  position: HelperPosition;
  diagnosis: Diagnosis;
}): JSX.Element {
  const { repairs } = diagnosis;
  const [showsAll, setShowsAll] = useState(false);
  const apply = (repair: Repair): void =>
    act({ type: "setRow", row: repair.row, clue: { guess: rowAt(rows, repair.row).guess, ...plainFeedback(repair) } });
  return (
    <>
      <p class="verdict warn">{words.coach.diagnosisInWords(diagnosis)}</p>
      {repairs.slice(0, showsAll ? undefined : LIKELIEST).map((repair) => (
        <div key={repair} class="spread tight">
          <span>{words.coach.repairInWords(rules, repair)}</span>
          <button
            type="button"
            aria-label={words.panels.helper.applyRepair(words.coach.repairInWords(rules, repair))}
            onClick={() => apply(repair)}
          >
            {words.panels.helper.apply}
          </button>
        </div>
      ))}
      {repairs.length > LIKELIEST && (
        <button type="button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? words.panels.helper.fewer : words.panels.helper.showAll(repairs.length)}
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
      {misScores.map(({ row, says, pegs }) => (
        <div key={row} class="stack">
          <p>
            <b>
              <Says rules={rules} says={says} />
            </b>
          </p>
          <PegExplanations rules={rules} guess={rowAt(rows, row).guess} explanations={pegs} />
        </div>
      ))}
    </>
  );
}
