import { useLayoutEffect } from "preact/hooks";
import type { Code, Color } from "../../game/code.ts";
import { colorNamed, hasShortLabels } from "../../game/notation/code.ts";
import type { Rules } from "../../game/rules.ts";
import { copyCode, type Draft, nextSlot, removePeg } from "../../session/draft.ts";
import type { Editor } from "../state/editor.ts";
import { dialog, spoken } from "../state/page.ts";

/** Whether focus is where the player tabbed it. Otherwise Enter means Submit, whatever was last clicked. */
let isTabbing = false;
addEventListener("pointerdown", () => {
  isTabbing = false;
});

/** Lets the keyboard work the editor, wherever the focus is. */
export function useKeyboard(editor: Editor): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Tab") isTabbing = true;
      if (!isForBoard(event) || !handle(editor, event)) return;
      event.preventDefault();
      if (event.key !== "Enter") isTabbing = false;
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [editor]);
}

function isForBoard(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const field = event.key.startsWith("Arrow") ? "input, textarea, select" : "input:not([type=radio]), textarea, select";
  return !isShortcut && !dialog.peek() && !(event.target instanceof Element && event.target.matches(field));
}

function handle(editor: Editor, { key, target, repeat }: KeyboardEvent): boolean {
  const { rules } = editor;
  if (key === "Enter") {
    const control = target instanceof Element ? target.closest("button, summary, a") : null;
    const hasNoRoom = control?.matches(".palette *") && nextSlot(editor.draft.peek()) === null && !editor.tool.peek();
    if (isTabbing && control && !hasNoRoom) return false;
    if (!repeat) void editor.submit();
  } else if (key === "Backspace" || key === "Delete") editor.edit((draft) => removePeg(draft));
  else if (key === "ArrowLeft" || key === "ArrowRight") {
    editor.edit((draft) => moveChoice(draft, key === "ArrowLeft" ? -1 : 1));
    spoken.value = `Slot ${(editor.draft.peek().chosen ?? 0) + 1}`;
  } else {
    const color = typedColor(rules, key);
    if (color === undefined) return false;
    editor.place(color);
  }
  return true;
}

/** Fills the row, after which Enter submits it even if the player tabbed to the button that did so. */
export function fillRow(editor: Editor, code: Code): void {
  editor.edit((draft) => copyCode(draft, code));
  isTabbing = false;
}

/** Goes by the character, not the key's place, so that any keyboard layout works. */
function typedColor(rules: Rules, key: string): Color | undefined {
  if ([...key].length !== 1 || (/\d/.test(key) && !hasShortLabels(rules))) return undefined;
  return colorNamed(rules, key);
}

function moveChoice(draft: Draft, step: number): Draft {
  const { length } = draft.pegs;
  return { ...draft, chosen: ((nextSlot(draft) ?? (step > 0 ? -1 : length)) + step + length) % length };
}
