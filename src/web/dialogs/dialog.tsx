import { words } from "../../words/index.ts";
import "../styles/dialogs.css";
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
  // WebKit lacks `closedby`. The press must begin outside too, or selecting text past the edge would close it.
  const beganOutside = useRef(false);
  const isOutside = ({ target, clientX, clientY }: MouseEvent): boolean => {
    const box = target === element.current ? element.current?.getBoundingClientRect() : undefined;
    return (
      box !== undefined && (clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom)
    );
  };
  const onPointerDown = (event: PointerEvent): void => {
    beganOutside.current = isOutside(event);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, through onCancel.
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      // A file picker's cancel event bubbles up to here.
      onCancel={({ target }) => target === element.current && closeDialog()}
      onPointerDown={onPointerDown}
      onClick={(event) => beganOutside.current && isOutside(event) && closeDialog()}
    >
      <div class="spread">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="bare" aria-label={words.page.notices.close} onClick={closeDialog}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
