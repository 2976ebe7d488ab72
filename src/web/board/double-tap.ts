/** The longest gap between the taps of a double tap, and the farthest that a finger strays between them. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Drops the second tap of a double tap if the first was on a main button, or on one that has since gone. It would land
 * on whatever has taken that button's place, such as New game after a win.
 */
export function guardDoubleTaps(): void {
  let first: { tap: MouseEvent; button: Element; label: string | null; isMain: boolean } | undefined;
  const onClick = (tap: MouseEvent): void => {
    // A key that presses a button makes a click with no place and a detail of 0.
    if (first && tap.detail > 0 && isDouble(first.tap, tap)) {
      const { button, label, isMain } = first;
      if (isMain || !button.isConnected || button.textContent !== label) {
        tap.preventDefault();
        tap.stopPropagation();
        return;
      }
    }
    const button =
      tap.target instanceof Element && tap.detail > 0
        ? tap.target.closest("button:not([data-slot], .grid *, .undo)")
        : null;
    first = button ? { tap, button, label: button.textContent, isMain: button.matches(".primary") } : undefined;
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", () => {
    first = undefined;
  });
}

function isDouble(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}
