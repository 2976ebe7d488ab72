import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, InputError } from "../../game/errors.ts";
import { at } from "../../game/lists.ts";
import { KNOWN_NAMES, paintsOf, STANDARD_NAMES } from "../../game/notation/colors.ts";
import { makeRules, type RuleOptions } from "../../game/rules.ts";
import { toggled } from "../../session/draft.ts";
import type { Action } from "../../session/flow/actions.ts";
import { keepPlaces, rowsAsText, setUpPosition } from "../../session/flow/helper-setup.ts";
import type { HelperPosition } from "../../session/flow/state.ts";
import { paintStyle } from "../board/pegs.tsx";
import { Dialog } from "./dialog.tsx";
import { RulesForm } from "./rules-form.tsx";

/** Jet is only black under an initial of its own. */
const OFFERED = KNOWN_NAMES.filter((name) => name !== "Jet");

/** The player's own board, and its rows as text, which is also where a riddle's clues are pasted. */
export function HelperSetup({ position }: { position: HelperPosition }): JSX.Element {
  const { rules } = position;
  const [palette, setPalette] = useState(rules.names);
  const [labels, setLabels] = useState(
    rules.labels.every((label, color) => label === `${color}`) ? "" : rules.labels.join(" "),
  );
  const [hard, setHard] = useState(position.hard);
  // Until it is edited, the text follows the rows, which another tab may change.
  const current = rowsAsText(position);
  const [edit, setEdit] = useState<{ from: string; text: string }>();
  const clues = edit?.text ?? current;
  const actionFor = (options: RuleOptions): Action => {
    if (edit && edit.from !== current) {
      setEdit({ ...edit, from: current });
      throw new InputError(
        "Another tab has changed the rows since you began to edit them; press again to replace them.",
      );
    }
    const own = labels.trim() || undefined;
    const labelled = own && palette === rules.names ? attempt(() => makeRules({ labels: own })) : undefined;
    // Labels alone set the number of colors, so that ten digits need no picking.
    const names =
      labelled && !(labelled instanceof InputError)
        ? [...new Set([...palette, ...STANDARD_NAMES])].slice(0, labelled.colors)
        : keepPlaces(rules.names, palette);
    return {
      type: "setUp",
      position: setUpPosition(position, { ...options, hard, labels: own, palette: names }, clues),
    };
  };
  return (
    <Dialog title="Your board">
      <RulesForm initial={rules} numbers={["pegs", "turns"]} submitLabel="Use this board" actionFor={actionFor}>
        <fieldset class="chips">
          <legend>Its colors ({palette.length})</legend>
          {[...new Set([...OFFERED, ...rules.names])].map((name) => (
            <button
              type="button"
              key={name}
              aria-pressed={palette.includes(name)}
              onClick={() => setPalette(toggled(palette, name))}
            >
              <i style={paintStyle(at(paintsOf([name]), 0))} />
              {name}
            </button>
          ))}
        </fieldset>
        <label class="field">
          Labels, if not numbers from 0 (0123456789 for a lock riddle)
          <input value={labels} placeholder="ABCDEF" onInput={(event) => setLabels(event.currentTarget.value)} />
        </label>
        <label class="field">
          Rows so far, typed or pasted; empty to start over
          <textarea
            rows={5}
            value={clues}
            placeholder="0011=1,2"
            onInput={(event) => setEdit({ from: edit?.from ?? current, text: event.currentTarget.value })}
          />
        </label>
        <label class="check">
          <input type="checkbox" checked={hard} onChange={() => setHard(!hard)} /> Hard mode: propose only codes that
          fit
        </label>
      </RulesForm>
    </Dialog>
  );
}
