import "../styles/found-rows.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withAnswer } from "../../clues/answers.ts";
import type { FoundRow } from "../../clues/rows.ts";
import { attempt, InputError } from "../../game/errors.ts";
import type { KnownFeedback } from "../../game/feedback/rule.ts";
import type { Rules } from "../../game/rules.ts";
import { words } from "../../words/index.ts";
import { FeedbackPicker } from "../board/feedback-picker.tsx";
import { Keys, Pegs } from "../board/pegs.tsx";
import { useReveal } from "../controls.tsx";
import { textOf } from "../state/page.ts";

interface Props {
  readonly rules: Rules;
  readonly rows: readonly FoundRow[];
  onChange(rows: readonly FoundRow[]): void;
}

/** A text's rows, each beside its own words. One is open for its key pegs: the one tapped, or else the first that has none. */
export function FoundRows({ rules, rows, onChange }: Props): JSX.Element {
  const [tapped, setTapped] = useState<FoundRow>();
  const opened = rows.find((row) => row === tapped) ?? rows.find(({ doubt }) => doubt);
  const item = useReveal<HTMLLIElement>(opened);
  return (
    <ol class="found">
      {rows.map((row, index) => (
        <li key={row} ref={row === opened ? item : null}>
          <button type="button" aria-expanded={row === opened} onClick={() => setTapped(row)}>
            <Pegs rules={rules} code={row.guess} />
            <Keys pegs={rules.pegs} {...(row.feedback && { feedback: row.feedback })} />
            <span class="unseen">
              {row.feedback ? words.rules.feedbackInWords(rules, row.feedback) : words.panels.paste.unset}
            </span>
            <span class="said" dir="auto">
              {row.words}
            </span>
          </button>
          {row === opened && <Answer rules={rules} rows={rows} index={index} onChange={onChange} />}
        </li>
      ))}
    </ol>
  );
}

function Answer({ rules, rows, index, onChange }: Props & { readonly index: number }): JSX.Element {
  const [feedback, setFeedback] = useState<KnownFeedback | null>(rows[index]?.feedback ?? null);
  const answered = feedback && attempt(() => withAnswer(rows, index, feedback));
  const isRefused = answered instanceof InputError;
  return (
    <div class="stack">
      <FeedbackPicker rules={rules} feedback={feedback} onPick={setFeedback} />
      {isRefused && (
        <p class="verdict warn" role="alert">
          {textOf(answered.refusal)}
        </p>
      )}
      <div class="buttons">
        <button type="button" onClick={() => onChange(rows.toSpliced(index, 1))}>
          {words.panels.paste.skip}
        </button>
        <button
          type="button"
          class="primary"
          disabled={!answered || isRefused}
          onClick={() => answered && !isRefused && onChange(answered)}
        >
          {words.panels.paste.set}
        </button>
      </div>
    </div>
  );
}
