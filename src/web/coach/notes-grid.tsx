import { markAt } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import "../styles/notes.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fact } from "../../coach/reasoning/facts.ts";
import type { Color } from "../../game/code.ts";
import { range } from "../../game/lists.ts";
import type { Rules } from "../../game/rules.ts";
import { secretColors } from "../../game/variant.ts";
import { Peg } from "../board/pegs.tsx";
import { Card } from "../controls.tsx";
import { act } from "../state/session.ts";

const NEXT_MARK = { open: "out", out: "certain", certain: null } as const;
const MOVES: Record<string, readonly [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A line for the code as a whole and one for each slot, by a column for each color. */
export function NotesGrid({ rules, notes }: { rules: Rules; notes: readonly Fact[] }): JSX.Element {
  const colors = secretColors(rules);
  // The grid is one stop for Tab, and the arrows move within it.
  const [cursor, setCursor] = useState(0);
  const move = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const [down, right] = MOVES[event.key] ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[cursor + down * colors + right]?.focus();
  };
  const cell = (color: Color, slot: number | undefined): JSX.Element => {
    const mark = markAt(notes, { color, slot });
    const index = ((slot ?? -1) + 1) * colors + color;
    const count = slot === undefined && mark !== "out" ? countOf(notes, color) : "";

    return (
      <td key={color}>
        <button
          type="button"
          class={mark ?? "open"}
          tabIndex={index === cursor ? 0 : -1}
          aria-label={words.panels.notes.cell(rules, { color, slot }, mark, count)}
          onFocus={() => setCursor(index)}
          onClick={() => act({ type: "mark", color, slot, mark: NEXT_MARK[mark ?? "open"] })}
        >
          {(slot === undefined || mark !== "out") && <Peg rules={rules} color={color} />}
          {count && <small>{count}</small>}
        </button>
      </td>
    );
  };
  return (
    <Card label={words.panels.notes.title} kind="notes">
      <div class="grid-frame">
        <table class="grid" style={{ "--colors": colors }} onKeyDown={move}>
          <tbody>
            {[undefined, ...range(rules.pegs)].map((slot) => (
              <tr key={slot ?? "code"}>
                <th scope="row">{slot === undefined ? words.panels.notes.code : words.panels.notes.slot(slot)}</th>
                {range(colors).map((color) => cell(color, slot))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="spread tight">
        <p class="fine">{words.panels.notes.guide}</p>
        <button
          type="button"
          class="clear"
          aria-disabled={notes.length === 0}
          onClick={() => act({ type: "note", facts: null })}
        >
          {words.panels.notes.clear}
        </button>
      </div>
    </Card>
  );
}

/** "=2", "≥2" or "≤1", where a step has given a number. */
function countOf(notes: readonly Fact[], color: Color): string {
  const counts = (kind: Fact["kind"]): number[] =>
    notes.flatMap((note) => (note.color === color && note.kind === kind && "count" in note ? note.count : []));
  const least = Math.max(0, ...counts("at-least"));
  const most = Math.min(...counts("at-most"));
  if (least === most) return `=${least}`;
  return least > 1 ? `≥${least}` : Number.isFinite(most) ? `≤${most}` : "";
}
