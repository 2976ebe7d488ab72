import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { RIDDLE_KEY } from "../../browser-store/local-storage.ts";
import type { Note } from "../../clues/clue-file.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { isEqual } from "../../game/lists.ts";
import type { Message } from "../../game/message.ts";
import type { Clue } from "../../game/rows.ts";
import { presets } from "../../game/rules.ts";
import type { HelperPosition } from "../../session/index.ts";
import { pastedPosition } from "../../session/index.ts";
import { say, words } from "../../words/index.ts";
import { useReveal } from "../controls.tsx";
import { dialog, inPageWords, openPaste } from "../state/page.ts";
import { open } from "../state/session.ts";
import { Dialog } from "./dialog.tsx";

/** What was assumed in reading the pasted rows. It is shown for as long as those are the helper's rows. */
export const pasted = signal<{ rows: readonly Clue[]; notes: readonly Note[] } | null>(null);
/** A text that was refused stays in the dialog, to be put right. */
const refused = signal<{ text: string; reason: Message } | null>(null);

function take(position: HelperPosition, text: string, keys?: string): void {
  const result = attempt(() => pastedPosition(position, text, keys));
  if (result instanceof InputError) {
    refused.value = { text, reason: say(result.refusal) };
    openPaste();
    return;
  }
  refused.value = null;
  pasted.value = { rows: result.position.rows, notes: result.notes };
  // A game at a physical board is not given up for a text that has other rules, or came in the middle of it.
  const isInUse =
    position.rows.length > position.given ||
    (position.given === 0 &&
      !isEqual(position.rules, presets.classic) &&
      !isEqual(position.rules, result.position.rules));
  batch(() => {
    if (isInUse) open({ type: "openHelper", key: RIDDLE_KEY });
    open({ type: "setUp", position: result.position });
  });
}

/** Lets a paste anywhere on the helper set it up. */
export function usePaste(position: HelperPosition | undefined): void {
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text");
      if (position && text && !dialog.peek()) take(position, text);
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, [position]);
}

export function PasteDialog({ position }: { position: HelperPosition }): JSX.Element {
  const [text, setText] = useState(refused.peek()?.text ?? "");
  const [keys, setKeys] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  const foot = useReveal<HTMLDivElement>(refused.value);
  useEffect(() => field.current?.focus(), []);
  const solve = (value: string): void => take(position, value, keys.trim() || undefined);
  const onInput = ({
    currentTarget: { value },
    inputType,
  }: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    setText(value);
    // Several lines at once are a paste, whatever a phone's keyboard calls it. One may be the first of several.
    if (text === "" && (/\n./.test(value) || (inputType === "insertFromPaste" && value.startsWith("{")))) solve(value);
  };
  return (
    <Dialog title={words.panels.games.riddle.title}>
      <label class="field">
        {words.panels.paste.field}
        <textarea ref={field} rows={6} value={text} placeholder={words.panels.paste.sample} onInput={onInput} />
      </label>
      <div class="stack" ref={refused.value ? foot : null}>
        {refused.value && (
          <p class="verdict warn" role="alert">
            {inPageWords(refused.value.reason)}
          </p>
        )}
        <details open={keys !== "" || refused.value?.reason.some((part) => isEqual(part, { option: "keys" }))}>
          <summary>{words.panels.paste.otherKeys}</summary>
          <label class="field">
            {words.panels.paste.keys}
            <input
              type="text"
              value={keys}
              placeholder="X,O"
              autocapitalize="off"
              onInput={(event) => setKeys(event.currentTarget.value)}
            />
          </label>
        </details>
        <button type="button" class="primary" onClick={() => solve(text)}>
          {words.panels.paste.solve}
        </button>
      </div>
    </Dialog>
  );
}
