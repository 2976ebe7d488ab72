import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../controls.tsx";
import { dialog } from "../state/page.ts";

export function closeDialog(): void {
  dialog.value = null;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing, not just removing, is what returns the focus to where it was.
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={element} aria-labelledby="dialog-title" closedby="any" onCancel={closeDialog}>
      <div class="spread">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="bare" aria-label="Close" onClick={closeDialog}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
