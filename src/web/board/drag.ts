/** A pointer that moves less than this many pixels is tapping. */
const DRAG_DISTANCE = 8;

export function isDrag(press: PointerEvent, move: PointerEvent): boolean {
  return Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY) >= DRAG_DISTANCE;
}

function slotAt({ clientX, clientY }: PointerEvent): HTMLElement | null {
  return document.elementFromPoint(clientX, clientY)?.closest("[data-slot]") ?? null;
}

/** Lets the peg in a pressed element be dragged, by mouse or touch. `onDrop` gets the slot that it lands on, if any. */
export function startDrag(press: PointerEvent, onDrop: (slot: number | null) => void): void {
  const peg = (press.currentTarget as HTMLElement).querySelector<HTMLElement>(".peg");
  if (!peg || press.button !== 0) return;
  const listening = new AbortController();
  let ghost: HTMLElement | undefined;
  let target: HTMLElement | null = null;
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: listening.signal,
    });
  const finish = (): void => {
    listening.abort();
    ghost?.remove();
    target?.classList.remove("target");
  };

  listen("pointermove", (move) => {
    if (!ghost && !isDrag(press, move)) return;
    ghost ??= document.body.appendChild(peg.cloneNode(true) as HTMLElement);
    ghost.classList.add("ghost");
    ghost.style.translate = `calc(${move.clientX}px - 50%) calc(${move.clientY}px - 50%)`;
    target?.classList.remove("target");
    target = slotAt(move);
    target?.classList.add("target");
  });
  listen("pointercancel", finish);
  listen("pointerup", (release) => {
    finish();
    const slot = slotAt(release)?.dataset.slot;
    if (ghost) onDrop(slot === undefined ? null : Number(slot));
  });
}
