import type { ComponentChildren, JSX } from "preact";
import type { Role } from "../../game/code.ts";
import { at, range } from "../../game/lists.ts";
import { marksOf } from "../../game/notation/code.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf } from "../../game/variant.ts";
import { markAt } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { Icon, type IconName } from "../controls.tsx";
import { act, notes, submit, view } from "../state/session.ts";
import { startDrag } from "./drag.ts";
import { watchLongPress } from "./long-press.ts";
import { Peg } from "./pegs.tsx";
import { useKeyboard } from "./use-keyboard.ts";

interface TrayProps {
  readonly rules: Rules;
  readonly submitLabel: string;
  /** What is being entered, which decides whether there is a blank. */
  readonly entering?: Role;
  /** Controls between the colors and the buttons. */
  readonly extra?: ComponentChildren;
  /** More tools, beside Erase. */
  readonly children?: ComponentChildren;
}

/** The most colors in a line of the palette: on a phone, where each needs 44 px, and on a wider tray. */
export const MOST_COLORS_ACROSS = { narrow: 7, wide: 10 };

/** The colors and the buttons, under the board. */
export function Tray({ rules, entering = "guesses", submitLabel, extra, children }: TrayProps): JSX.Element {
  useKeyboard(rules);
  const { colors } = codeSetOf(rules, entering);
  const across = (most: number): number => Math.ceil(colors / Math.ceil(colors / most));
  return (
    <section class="tray" aria-label={words.page.tray.title}>
      <div
        class="palette"
        style={{
          "--narrow-across": across(MOST_COLORS_ACROSS.narrow),
          "--wide-across": across(MOST_COLORS_ACROSS.wide),
        }}
      >
        {range(colors).map((color) => {
          const name = words.rules.colorName(rules, color);
          const isCrossed = markAt(notes.value ?? [], { color }) === "out";
          return (
            <button
              type="button"
              key={name}
              class={isCrossed ? "crossed" : ""}
              title={name}
              aria-label={words.page.tray.color(name, at(marksOf(rules), color), isCrossed)}
              onClick={() => act({ type: "pickColor", color })}
              onPointerDown={(event) => {
                startDrag(event, (slot) => slot !== null && act({ type: "pickColor", color, slot }));
                const { actions, tool } = view.peek();
                if (actions.includes("fillWithColor") && !tool)
                  watchLongPress(event, () => act({ type: "fillWithColor", color }));
              }}
              onContextMenu={(event) => event.preventDefault()}
            >
              <Peg rules={rules} color={color} />
            </button>
          );
        })}
      </div>
      {extra}
      <div class="actions">
        <Tool icon="erase" label={words.page.tray.erase} onClick={() => act({ type: "erase" })} />
        {children}
        <button type="button" class="primary" onClick={submit}>
          {submitLabel}
        </button>
      </div>
    </section>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** What a small screen shows of the label. */
  readonly short?: string;
  readonly isOn?: boolean;
  readonly isOff?: boolean | undefined;
  onClick(): void;
}

/** One that is off stays focusable, so that the keyboard keeps its place. */
export function Tool({ icon, label, short, isOn, isOff, onClick }: ToolProps): JSX.Element {
  return (
    <button type="button" class="tool" aria-pressed={isOn} aria-disabled={isOff} onClick={() => isOff || onClick()}>
      <Icon name={icon} />
      {short ? (
        <>
          <span class="short" aria-hidden="true">
            {short}
          </span>
          <span class="long">{label}</span>
        </>
      ) : (
        label
      )}
    </button>
  );
}
