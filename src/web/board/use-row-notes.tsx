import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Clue } from "../../game/rows.ts";
import type { VisibleSession } from "../../session/index.ts";
import { cluesOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";

interface RowNotes {
  readonly note: { readonly row: number; readonly content: ComponentChildren } | undefined;
  onKeys(row: number): void;
}

/** A tap on a row's key pegs says them in words, with what `explain` adds. A move elsewhere closes it. */
export function useRowNotes(session: VisibleSession, explain?: (row: Clue) => ComponentChildren): RowNotes {
  const open = useSignal<number | null>(null);
  useLayoutEffect(() => {
    const close = ({ target, key }: Event & { key?: string }): void => {
      const isOnKeys = target instanceof Element && target.closest("button.key-well");
      const isInNote = target instanceof Element && target.closest(".note");
      if (key === "Tab" || (isInNote && key !== "Escape")) return;
      if (key === undefined ? !isOnKeys : !(isOnKeys && (key === " " || key === "Enter"))) open.value = null;
    };
    const listening = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, close, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const number = open.value ?? 0;
  const row = cluesOf(session)[number - 1];
  const content = row && (
    <>
      <p>{words.page.board.keys(session.game.rules, row)}</p>
      {explain?.(row)}
    </>
  );
  return {
    note: row && { row: number, content },
    onKeys(tapped) {
      open.value = open.value === tapped ? null : tapped;
    },
  };
}
