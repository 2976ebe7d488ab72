import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { locating } from "../../game/errors.ts";
import { at } from "../../game/lists.ts";
import { formatClue } from "../../game/notation/clue.ts";
import { parseClues } from "../../game/notation/clue-file.ts";
import { KNOWN_NAMES, paintsOf } from "../../game/notation/colors.ts";
import { makeRules, optionsOf, type RuleOptions } from "../../game/rules.ts";
import { toggled } from "../../session/draft.ts";
import { paintStyle } from "../board/pegs.tsx";
import { helping, setHelping } from "../state/helping.ts";
import { closeDialog, Dialog } from "./dialog.tsx";
import { RulesForm } from "./rules-form.tsx";

/** Jet is only black under an initial of its own. */
const OFFERED = KNOWN_NAMES.filter((name) => name !== "Jet");

/** The player's own board, and its rows as text, which is also where a riddle's clues are pasted. */
export function HelperSetup({ onDone }: { onDone(): void }): JSX.Element {
  const { rules, rows } = helping.value;
  const [palette, setPalette] = useState(rules.names);
  const [labels, setLabels] = useState(optionsOf(rules).labels ? rules.labels.join(" ") : "");
  const [clues, setClues] = useState(rows.map((row) => formatClue(rules, row)).join("\n"));
  const apply = (options: RuleOptions): void => {
    // Labels alone set the number of colors, so that ten digits need no picking.
    const isPicked = labels.trim() === "" || palette !== rules.names || makeRules({ labels }).colors === palette.length;
    const next = makeRules({ ...options, labels: labels.trim() || undefined, palette: isPicked ? palette : undefined });
    setHelping({ rules: next, rows: locating("In the rows so far", () => parseClues(next, clues)) });
    onDone();
    closeDialog();
  };
  return (
    <Dialog title="Your board">
      <RulesForm initial={rules} numbers={["pegs", "turns"]} submitLabel="Use this board" onSubmit={apply}>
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
            onInput={(event) => setClues(event.currentTarget.value)}
          />
        </label>
      </RulesForm>
    </Dialog>
  );
}
