import { isDrag } from "./drag.ts";

const LONG_PRESS_MS = 500;

/** Calls `onLong` if a press stays still for long enough, and then drops the click that ends it. */
export function watchLongPress(press: PointerEvent, onLong: () => void): void {
  if (press.button !== 0) return;
  const pressing = new AbortController();
  const options = { capture: true, signal: pressing.signal };
  const timer = setTimeout(() => {
    onLong();
    addEventListener("click", (click) => click.stopPropagation(), { ...options, once: true });
  }, LONG_PRESS_MS);
  addEventListener("pointermove", (move) => isDrag(press, move) && clearTimeout(timer), options);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer), options);
  // A finger that is lifted late makes no click, so the wait for one ends with whatever comes next.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => pressing.abort(), options);
}
