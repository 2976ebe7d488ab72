import type { JSX } from "preact";
import { words } from "../../words/index.ts";
import { open } from "../state/session.ts";
import { closeDialog, Dialog } from "./dialog.tsx";

export function GiveUpDialog(): JSX.Element {
  const { title, warning, stay, confirm } = words.panels.giveUp;
  return (
    <Dialog title={title}>
      <p>{warning}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={closeDialog}>
          {stay}
        </button>
        <button type="button" class="warn" onClick={() => open({ type: "giveUp" })}>
          {confirm}
        </button>
      </div>
    </Dialog>
  );
}
