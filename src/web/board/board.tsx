// The board draws and reports. It knows no rules of play.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Code } from "../../game/code.ts";
import { range } from "../../game/lists.ts";
import type { Rules } from "../../game/rules.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import type { HelperRow } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { Icon } from "../controls.tsx";
import { litPegs, refusal } from "../state/page.ts";
import { DraftRow } from "./draft-row.tsx";
import { Keys, keysAcross, Peg, RowPegs } from "./pegs.tsx";

interface BoardProps {
  readonly rules: Rules;
  readonly rows: readonly HelperRow[];
  /** How many rows the board has, played or not. */
  readonly length: number;
  /** Under the shield: the secret once it may be shown, and until then null. Without it there is no shield. */
  readonly secret?: Code | null;
  /** The index of the row being edited. */
  readonly active?: number | undefined;
  /** The numbers of rows to draw the eye to. */
  readonly marked?: readonly number[] | undefined;
  /** What a tap on a row's pegs does, and the handler. */
  readonly pick?: { readonly does: "copy" | "edit" | "review"; onPick(number: number): void } | undefined;
  readonly onKeys?: ((number: number) => void) | undefined;
  /** What to set into the last played row. */
  readonly lesson?: ComponentChildren;
  /** Anything to lay over it. */
  readonly children?: ComponentChildren;
  /** A note to hang under one row. */
  readonly note?: { readonly row: number; readonly content: ComponentChildren } | undefined;
}

/** More pegs than this go on two lines. */
const MOST_ACROSS = { narrow: 8, wide: 10 };

export function boardStyle({ pegs }: Rules, length: number): Record<string, number> {
  const across = (most: number): number => (pegs > most ? Math.ceil(pegs / 2) : pegs);
  return {
    "--pegs": pegs,
    "--narrow-across": across(MOST_ACROSS.narrow),
    "--wide-across": across(MOST_ACROSS.wide),
    "--keys-across": keysAcross(pegs),
    "--rows": length,
  };
}

export function Board(props: BoardProps): JSX.Element {
  const { rules, rows, length, secret, active, note } = props;
  const marked = litPegs.value.length > 0 ? litPegs.value.map(({ row }) => row) : props.marked;
  const firstMarked = marked?.length ? Math.min(...marked) : 0;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const rowsView = list.current;
    if (!rowsView) return;
    const keepInView = (): void => {
      reveal(rowsView, rowsView.children[note ? note.row - 1 : (active ?? (firstMarked || rows.length) - 1)]);
      // The active row sticks to an edge, so a row that the coach points to can be shown beside it.
      if (!note && firstMarked) reveal(rowsView, rowsView.children[firstMarked - 1]);
    };
    const observer = new ResizeObserver(keepInView);
    observer.observe(rowsView);
    return () => observer.disconnect();
  }, [active, rows.length, note?.row, refusal.value, firstMarked]);
  // The button that led here may be gone, and the keyboard must not lose its place with it.
  useEffect(() => {
    if (document.activeElement === document.body) list.current?.closest("section")?.focus({ preventScroll: true });
  }, [rules, active, rows.length]);
  return (
    <section
      class={feedbackRuleOf(rules).hasMarks ? "board by-slot" : "board"}
      aria-label={words.page.board.title}
      tabIndex={-1}
    >
      {secret !== undefined && <Shield rules={rules} secret={secret} />}
      <div class="rows-frame">
        <ol class="rows" ref={list}>
          {range(length).map((index) => {
            const row = rows[index];
            const isActive = active === index;
            const kind = isActive ? "active" : row ? "played" : "empty";
            return (
              <li
                key={index}
                class={`row ${kind}${index === rows.length - 1 ? " latest" : ""}${marked?.includes(index + 1) ? " marked" : ""}`}
                aria-current={isActive && "step"}
                aria-hidden={kind === "empty" || undefined}
              >
                <span class="number">{index + 1}</span>
                {isActive ? (
                  <DraftRow rules={rules} />
                ) : row ? (
                  <PlayedRow {...props} row={row} number={index + 1} />
                ) : (
                  <EmptyRow pegs={rules.pegs} />
                )}
                {index === rows.length - 1 && props.lesson}
                {note?.row === index + 1 && (
                  // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls, so a keyboard must reach it.
                  <div class="note" role="status" tabIndex={0}>
                    {note.content}
                  </div>
                )}
              </li>
            );
          })}
        </ol>
      </div>
      {props.children}
    </section>
  );
}

/** Scrolls a row and its note into view, with the row first if both do not fit. */
function reveal(view: Element, row: Element | undefined): void {
  if (!(row instanceof HTMLElement)) return;
  // The active row sticks to an edge, so it is measured where it belongs.
  row.style.position = "relative";
  const outer = view.getBoundingClientRect();
  const { top } = row.getBoundingClientRect();
  const { bottom } = (row.querySelector(".note") ?? row).getBoundingClientRect();
  row.style.position = "";
  const overhang = bottom - outer.bottom + 2;
  // The active row goes as low as it can, so that the played rows above it show.
  view.scrollTop += Math.min(row.matches(".active") ? overhang : Math.max(0, overhang), top - outer.top);
}

function Shield({ rules, secret }: { rules: Rules; secret: Code | null }): JSX.Element {
  return (
    <div
      class={secret ? "vault open" : "vault"}
      role="img"
      aria-label={secret ? words.page.board.secret(rules, secret) : words.page.board.hidden}
    >
      <span class="holes">
        {range(rules.pegs).map((slot) => (
          <span key={slot} class="hole" style={{ "--index": slot }}>
            {secret && <Peg rules={rules} color={secret[slot] ?? 0} />}
          </span>
        ))}
      </span>
      <span class="shield">
        <span class="holes">
          {range(rules.pegs).map((slot) => (
            <span key={slot}>?</span>
          ))}
        </span>
      </span>
    </div>
  );
}

function PlayedRow({
  rules,
  row,
  number,
  pick,
  onKeys,
  note,
}: BoardProps & { row: HelperRow; number: number }): JSX.Element {
  const lit = litPegs.value.filter((focus) => focus.row === number);
  const name = words.page.board.row(rules, row.guess, number, pick?.does);
  const score = words.page.board.score(rules, row, number);
  const pegs = <RowPegs rules={rules} row={row} lit={lit} />;
  const keys = row.marks ? (
    <Icon name="help" />
  ) : (
    <>
      {row.was && (
        <s class="was">
          <Keys pegs={rules.pegs} feedback={row.was} />
        </s>
      )}
      <Keys pegs={rules.pegs} feedback={row} lit={lit.map(({ keys }) => keys)} />
    </>
  );
  return (
    <>
      {pick ? (
        <button
          type="button"
          class="holes"
          title={words.page.board.picks[pick.does]}
          aria-label={name}
          onClick={() => pick.onPick(number)}
        >
          {pegs}
        </button>
      ) : (
        <span class="holes" role="img" aria-label={name}>
          {pegs}
        </span>
      )}
      {onKeys ? (
        <button
          type="button"
          class="key-well"
          aria-label={score}
          aria-expanded={note?.row === number}
          onClick={() => onKeys(number)}
        >
          {keys}
        </button>
      ) : (
        <span class="key-well" role="img" aria-label={score}>
          {keys}
        </span>
      )}
    </>
  );
}

function EmptyRow({ pegs }: { pegs: number }): JSX.Element {
  return (
    <>
      <span class="holes">
        {range(pegs).map((slot) => (
          <span key={slot} class="hole" />
        ))}
      </span>
      <span class="key-well">
        <Keys pegs={pegs} />
      </span>
    </>
  );
}
