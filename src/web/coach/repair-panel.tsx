import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type MisScore, type Repair, repairInWords } from "../../coach/corrections.ts";
import type { Diagnosis } from "../../coach/repair.ts";
import { at } from "../../game/lists.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { PegExplanations } from "../board/pegs.tsx";

const LIKELIEST = 4;

interface DiagnosisProps {
  readonly diagnosis: Diagnosis;
  onApply(repair: Repair): void;
  onSecret(): void;
  onUndo(): void;
}

export function DiagnosisView({
  diagnosis: { text, repairs },
  onApply,
  onSecret,
  onUndo,
}: DiagnosisProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <p class="verdict warn">{text}</p>
      {repairs.slice(0, showsAll ? undefined : LIKELIEST).map((repair) => (
        <div key={repair} class="spread tight">
          <span>{repairInWords(repair)}</span>
          <button type="button" aria-label={`Apply: ${repairInWords(repair)}`} onClick={() => onApply(repair)}>
            Apply
          </button>
        </div>
      ))}
      <div class="buttons">
        <button type="button" onClick={onSecret}>
          I know the secret
        </button>
        <button type="button" onClick={onUndo}>
          Undo
        </button>
        {repairs.length > LIKELIEST && (
          <button type="button" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${repairs.length}`}
          </button>
        )}
      </div>
    </>
  );
}

export function MisScoresView({
  rules,
  rows,
  misScores,
  onApply,
}: {
  rules: Rules;
  rows: readonly Clue[];
  misScores: readonly MisScore[];
  onApply(): void;
}): JSX.Element {
  return (
    <>
      {misScores.map(({ row, text, pegs }) => (
        <div key={row} class="stack">
          <p>
            <b>{text}</b>
          </p>
          <PegExplanations rules={rules} guess={at(rows, row - 1).guess} explanations={pegs} />
        </div>
      ))}
      <button type="button" class="primary" onClick={onApply}>
        Correct the rows
      </button>
    </>
  );
}
