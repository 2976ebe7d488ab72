import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../words/index.ts";

const CIRCLE = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

const PATHS = {
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6",
  help: `${CIRCLE}M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.8M12 17v.01`,
  chart: "M5 20v-7M12 20V4M19 20V9",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4A8.5 8.5 0 1 0 20 14.5z",
  close: "M6 6l12 12M18 6L6 18",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  hold: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  notes: `${CIRCLE}M5.7 18.3L18.3 5.7`,
  hint: "M9.5 21h5M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z",
  daily: "M4 6h16v14H4zM8 3v4M16 3v4M4 10h16",
  dailyDone: "M4 6h16v14H4zM8 3v4M16 3v4M8.5 13.5l2.5 2.5 4.5-5",
  restart: "M20 12a8 8 0 1 1-2.6-5.9M18 2.5v4h-4",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="bare" title={label} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** Brings an element into view when it appears, and again whenever `when` changes. */
export function useReveal<Shown extends HTMLElement>(...when: readonly unknown[]): RefObject<Shown | null> {
  const element = useRef<Shown>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), when);
  return element;
}

/** A card beside the board. It scrolls on a small screen, so a keyboard must be able to reach it. */
export function Card({
  label,
  kind = "",
  children,
}: {
  label: string;
  kind?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above.
    <section class={`card ${kind}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** A shorter wait would only flicker. */
const NOTICEABLE_MS = 200;

export function Busy({ label, onCancel }: { label: string; onCancel(): void }): JSX.Element | null {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong) return null;
  return (
    <div class="busy">
      <label>
        {label}… <progress />
      </label>
      <button type="button" onClick={onCancel}>
        {words.page.notices.cancel}
      </button>
    </div>
  );
}
