import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError } from "../../game/errors.ts";
import type { RuleOptions } from "../../game/rules.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import type { Action, HelperPosition } from "../../session/index.ts";
import { findPasted, rowsAsText, setUpPosition } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { learnRiddles } from "../../words/riddles.ts";
import { takeFound } from "../state/pasted.ts";
import { ColorPicker, colorsOf } from "./color-picker.tsx";
import { Dialog } from "./dialog.tsx";
import { RulesForm } from "./rules-form.tsx";

/** The player's own board, and its rows as text, which is also where a riddle's clues are pasted. */
export function HelperSetup({ position }: { position: HelperPosition }): JSX.Element {
  const { rules } = position;
  const { hasWhites, hasMarks } = feedbackRuleOf(rules);
  const [colors, setColors] = useState(colorsOf(rules));
  const [hard, setHard] = useState(position.hard);
  // Until it is edited, the text follows the rows, which another tab may change.
  const current = rowsAsText(position);
  const [edit, setEdit] = useState<{ from: string; text: string }>();
  const isEdited = edit !== undefined;
  useEffect(() => void (isEdited && learnRiddles()), [isEdited]);
  const clues = edit?.text ?? current;
  const actionFor = (options: RuleOptions): Action | undefined => {
    if (edit && edit.from !== current) {
      setEdit({ ...edit, from: current });
      throw new InputError(words.panels.setup.overtaken);
    }
    const unlabelled = colors.find(({ label }) => label === "");
    if (unlabelled) throw new InputError(words.panels.setup.unlabelled(words.rules.shownName(unlabelled.name)));
    const choices = {
      ...options,
      hard,
      labels: colors.map(({ label }) => label),
      palette: colors.map(({ name }) => name),
    };
    // A text with none of the old rows in it is a paste like any other, but on this board.
    const oldRows = current.split("\n").map((row) => row.replace(/=.*/, "="));
    if (clues.trim() === "" || oldRows.some((row) => row !== "" && clues.includes(row)))
      return { type: "setUp", position: setUpPosition(position, choices, clues) };
    const board = setUpPosition(position, choices, "");
    // A refusal is shown here, where the board can be changed.
    takeFound({ text: clues, board }, findPasted(board, clues, undefined, true));
    return undefined;
  };
  return (
    <Dialog title={words.panels.setup.title}>
      <RulesForm initial={rules} numbers={["pegs", "turns"]} submitLabel={words.panels.setup.use} actionFor={actionFor}>
        <ColorPicker rules={rules} colors={colors} onChange={setColors} />
        <label class="field">
          {words.panels.setup.rows}
          <textarea
            rows={5}
            value={clues}
            placeholder={hasMarks ? "0011=BW.." : hasWhites ? "0011=1,2" : "0011=1"}
            onInput={(event) => setEdit({ from: edit?.from ?? current, text: event.currentTarget.value })}
          />
        </label>
        <label class="check">
          <input type="checkbox" checked={hard} onChange={() => setHard(!hard)} /> {words.panels.setup.hard}
        </label>
      </RulesForm>
    </Dialog>
  );
}
