import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Rules } from "../../game/rules.ts";
import { words } from "../../words/index.ts";
import { Icon } from "../controls.tsx";
import { refusal } from "../state/page.ts";
import { act, view } from "../state/session.ts";
import { startDrag } from "./drag.ts";
import { Keys, Peg } from "./pegs.tsx";
import { Sentence } from "./sentence.tsx";

export function DraftRow({ rules }: { rules: Rules }): JSX.Element | null {
  const { draft: shown, screen, actions } = view.value;
  const holes = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (refusal.value && matchMedia("(prefers-reduced-motion: no-preference)").matches)
      holes.current?.animate({ translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, 320);
  }, [refusal.value]);
  if (!shown) return null;
  return (
    <>
      <span class="holes" ref={holes}>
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
      {screen === "game" && actions.includes("undo") ? (
        <button
          type="button"
          class="undo"
          title={words.page.tray.undo}
          aria-label={words.page.tray.undo}
          onClick={() => act({ type: "undo" })}
        >
          <Icon name="undo" />
        </button>
      ) : (
        <span class="key-well">
          <Keys pegs={rules.pegs} />
        </span>
      )}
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
