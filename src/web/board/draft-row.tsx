import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chooseSlot, nextSlot, removePeg, swapPegs, toggleHold } from "../../session/draft.ts";
import { Icon } from "../controls.tsx";
import type { Editor } from "../state/editor.ts";
import { startDrag } from "./drag.ts";
import { Keys, Peg } from "./pegs.tsx";

export function DraftRow({ editor }: { editor: Editor }): JSX.Element {
  const { rules } = editor;
  const draft = editor.draft.value;
  const refusal = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void refusal.current?.scrollIntoView({ block: "nearest" }), [editor.refusal.value]);
  return (
    <>
      <span class="holes">
        {draft.pegs.map((color, slot) => {
          const isHeld = draft.held.includes(slot);
          const drop = (target: number | null): void =>
            editor.edit((now) => (target === null ? removePeg(now, slot) : swapPegs(now, slot, target)));
          return (
            <button
              type="button"
              key={slot}
              class={nextSlot(draft) === slot ? "hole next" : "hole"}
              data-slot={slot}
              aria-label={`Slot ${slot + 1}: ${color === null ? "empty" : rules.names[color]}${isHeld ? ", held" : ""}`}
              aria-pressed={draft.chosen === slot}
              onClick={() => editor.edit((now) => (editor.tool.value === "hold" ? toggleHold : chooseSlot)(now, slot))}
              onPointerDown={(event) => color !== null && startDrag(event, drop)}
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
      {editor.refusal.value && (
        <p class="note refusal" role="alert" ref={refusal}>
          {editor.refusal.value}
        </p>
      )}
    </>
  );
}
