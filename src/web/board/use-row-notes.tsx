import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explainScore } from "../../game/explain.ts";
import { cluesOf, isOver, type Session } from "../../session/session.ts";
import { PegExplanations } from "./sentence.tsx";
import { keysInWords } from "./words.ts";

interface RowNotes {
  readonly note: { readonly row: number; readonly content: ComponentChildren } | undefined;
  onKeys(row: number): void;
}

/** A tap on a row's key pegs says them in words and, once the game is over, peg by peg. A move elsewhere closes it. */
export function useRowNotes(session: Session): RowNotes {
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
  const { rules, secret } = session.game;
  const number = open.value ?? 0;
  const row = cluesOf(session)[number - 1];
  const content = row && (
    <>
      <p>{keysInWords(row)}</p>
      {isOver(session) && (
        <PegExplanations rules={rules} guess={row.guess} explanations={explainScore(rules, secret, row.guess)} />
      )}
    </>
  );
  return {
    note: row && { row: number, content },
    onKeys(tapped) {
      open.value = open.value === tapped ? null : tapped;
    },
  };
}
