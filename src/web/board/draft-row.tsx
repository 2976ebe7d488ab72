import type { JSX } from "preact";
import type { Rules } from "../../game/rules.ts";
import { words } from "../../words/index.ts";
import { Icon } from "../controls.tsx";
import { refusal } from "../state/page.ts";
import { act, view } from "../state/session.ts";
import { startDrag } from "./drag.ts";
import { Keys, Peg } from "./pegs.tsx";
import { Sentence } from "./sentence.tsx";

export function DraftRow({ rules }: { rules: Rules }): JSX.Element | null {
  const shown = view.value.draft;
  if (!shown) return null;
  return (
    <>
      <span class="holes">
        {shown.pegs.map((color, slot) => {
          const isHeld = shown.held.includes(slot);
          // A finger that leaves the row was most likely scrolling, so only a mouse drags a peg off.
          const drop = (to: number | null, pointerType: string): void => {
            if (to !== null) act({ type: "swap", from: slot, to });
            else if (pointerType === "mouse") act({ type: "erase", slot });
          };
          return (
            <button
              type="button"
              key={slot}
              class={view.value.nextSlot === slot ? "hole next" : "hole"}
              data-slot={slot}
              aria-label={words.page.board.slot(rules, slot, color, isHeld)}
              aria-pressed={shown.chosen === slot}
              onClick={() => act({ type: "pickSlot", slot })}
              onPointerDown={(event) => color !== null && startDrag(event, (to) => drop(to, event.pointerType))}
            >
              {color !== null && <Peg key={color} rules={rules} color={color} />}
              {isHeld && (
                <span class="held">
                  <Icon name="hold" />
                </span>
              )}
            </button>
          );
        })}
      </span>
      <span class="key-well">
        <Keys pegs={rules.pegs} />
      </span>
      {refusal.value && (
        <p class="note refusal" role="alert">
          <span>
            <Sentence rules={rules} parts={refusal.value} />
          </span>
        </p>
      )}
    </>
  );
}
