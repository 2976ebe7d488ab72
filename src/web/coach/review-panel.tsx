import { countsOf, missedRemark } from "../../coach/review-remarks.ts";
import type { Session } from "../../session/index.ts";
import { cluesOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { Says } from "../board/sentence.tsx";
import "../styles/charts.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReviewedRow } from "../../coach/review-result.ts";
import { range } from "../../game/lists.ts";
import type { Rules } from "../../game/rules.ts";
import { secretColors } from "../../game/variant.ts";
import { Codes, Keys, Peg, Pegs } from "../board/pegs.tsx";
import { open } from "../state/session.ts";
import { Steps } from "./steps.tsx";
import { useAnswer } from "./use-answer.tsx";

/** The row in view, which the board shares. It is the turning point until the player picks one. */
export interface RowSelection {
  readonly row: number;
  readonly isPicked: boolean;
}

export function ReviewPanel({
  session,
  selected,
}: {
  session: Session;
  selected: Signal<RowSelection | null>;
}): JSX.Element {
  const { game, hard, given } = session;
  const { answer, pending } = useAnswer(
    words.play.waits.review,
    { name: "review", args: [game.rules, cluesOf(session), { hard, given: given.length }] },
    [game],
  );
  const heading = useRef<HTMLHeadingElement>(null);
  const row =
    answer?.rows.find((some) => some.row === selected.value?.row) ??
    answer?.rows.find((some) => some.row === answer.turningPoint);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    if (row && row.row !== selected.value?.row) selected.value = { row: row.row, isPicked: false };
  }, [answer]);
  // The card opens at its top, with the summary or a puzzle's solution. A row that the player picks is scrolled to.
  const detail = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (selected.value?.isPicked) detail.current?.querySelector("p")?.scrollIntoView({ block: "nearest" });
  }, [selected.value, answer]);
  return (
    <section class="stack review" aria-labelledby="review-title">
      <h2 id="review-title" ref={heading} tabIndex={-1}>
        {words.panels.review.title}
      </h2>
      {pending}
      {answer && row && (
        <>
          <p class="lead">
            <Says rules={game.rules} says={answer.says} />
          </p>
          {answer.habits.map((habit) => (
            <p key={habit.kind} class="verdict">
              <b>{words.coach.labels.habit}</b> {words.coach.habitInWords(habit)}
            </p>
          ))}
          <CodesChart rows={answer.rows} current={row} selected={selected} />
          <div ref={detail}>
            <RowDetail rules={game.rules} row={row} />
          </div>
          <button type="button" onClick={() => open({ type: "practice", session, kept: row.row - given.length - 1 })}>
            {words.panels.review.retry}
          </button>
          <p class="fine">{words.coach.labels.reviewKey}</p>
        </>
      )}
    </section>
  );
}

function CodesChart({
  rows,
  current,
  selected,
}: {
  rows: readonly ReviewedRow[];
  current: ReviewedRow;
  selected: Signal<RowSelection | null>;
}): JSX.Element {
  const top = Math.log((rows[0]?.estimates.before ?? 1) + 1);
  const bar = (codes: number): JSX.Element => (
    <>
      <small>{shortCount(codes)}</small>
      <i style={{ "--share": Math.log(codes + 1) / top }} />
    </>
  );
  return (
    <figure>
      <div class="columns turns">
        <div>
          {bar(rows[0]?.estimates.before ?? 1)}
          <span>{words.panels.review.start}</span>
        </div>
        {rows.map((row) => (
          <button
            type="button"
            key={row.row}
            aria-pressed={row === current}
            aria-label={words.panels.review.bar(row.row, countsOf(row).after)}
            onClick={() => {
              selected.value = { row: row.row, isPicked: true };
            }}
          >
            {bar(row.estimates.after)}
            <span>{row.row}</span>
          </button>
        ))}
      </div>
      <figcaption>{words.panels.review.chart}</figcaption>
    </figure>
  );
}

/** At most four characters, so that it fits over its bar: "1296", "33k", "7e20". */
function shortCount(count: number): string {
  if (count < 10_000) return String(count);
  return count < 999_500 ? `${Math.round(count / 1000)}k` : count.toExponential(0).replace("+", "");
}

function RowDetail({ rules, row }: { rules: Rules; row: ReviewedRow }): JSX.Element {
  const figures = [
    [words.panels.review.expected, row.expected.toFixed(2)],
    [words.panels.review.best, row.best.expected.toFixed(2)],
    [words.panels.review.skillLost, row.skillLost.toFixed(2)],
    [words.panels.review.luck, words.coach.signed(row.luck)],
  ];
  return (
    <div class="stack" aria-live="polite">
      <h3>
        {words.panels.review.heading(row.row, countsOf(row))}
        {!row.exact && <span class="tag">{words.coach.labels.estimate}</span>}
      </h3>
      <div class="spread" role="img" aria-label={words.play.describeRow(rules, row, row.row)}>
        <Pegs rules={rules} code={row.guess} />
        <Keys pegs={rules.pegs} feedback={row} />
      </div>
      <p>
        <Says rules={rules} says={row.says} />
      </p>
      {row.missed.length > 0 && (
        <>
          <p>
            <Says rules={rules} says={[missedRemark(rules, row)]} />
          </p>
          <Steps rules={rules} steps={row.missed} />
        </>
      )}
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {row.skillLost > 0 && row.verdict !== "won" && (
        <div class="spread">
          <span>{words.panels.review.bestGuess(row.exact)}</span>
          <Pegs rules={rules} code={row.best.guess} />
        </div>
      )}
      <SlotGrid rules={rules} row={row} />
      {row.codes && row.codes.length > 1 && (
        <>
          <h4>{words.panels.review.codesLeft}</h4>
          <Codes rules={rules} codes={row.codes} />
        </>
      )}
    </div>
  );
}

function SlotGrid({ rules, row }: { rules: Rules; row: ReviewedRow }): JSX.Element {
  return (
    <>
      <h4>{words.panels.review.slots(row.after === null)}</h4>
      <ol class="slot-grid">
        {row.slots.map((colors, slot) => (
          <li key={slot}>
            <span>{words.panels.notes.slot(slot)}</span>
            <span class="pegs" role="img" aria-label={words.rules.nameCode(rules, colors)}>
              {range(secretColors(rules)).map((color) =>
                colors.includes(color) ? (
                  <Peg key={color} rules={rules} color={color} />
                ) : (
                  <i key={color} class="gone" />
                ),
              )}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
