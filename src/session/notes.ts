// A player's notes: the facts that they believe, rightly or not. The page shows them as a grid of slots by colors.

import type { Fact } from "../coach/reasoning/facts.ts";
import { isAbsence, isAffirming } from "../coach/reasoning/facts.ts";
import type { Color } from "../game/code.ts";
import { isEqual } from "../game/lists.ts";

/** A color in one slot or, without a slot, in the code as a whole. */
export interface NoteCell {
  readonly color: Color;
  readonly slot?: number | undefined;
}

export type Mark = "out" | "certain" | null;

/** What a cell shows: its own note, or what is plain from another. */
export function markAt(notes: readonly Fact[], { color, slot }: NoteCell): Mark {
  const has = (test: (note: Fact) => boolean): boolean => notes.some(test);
  if (has((note) => note.color === color && isAbsence(note))) return "out";
  if (slot === undefined) return has((note) => note.color === color && isAffirming(note)) ? "certain" : null;
  const inSlot = notes.filter((note) => "slot" in note && note.slot === slot);
  if (inSlot.some((note) => note.kind === "at" && note.color === color)) return "certain";
  return inSlot.some((note) => note.kind === "at" || note.color === color) ? "out" : null;
}

/** The notes with these facts added, in place of any that they contradict. */
export function withNotes(notes: readonly Fact[], facts: readonly Fact[]): readonly Fact[] {
  return facts.reduce(
    (kept, fact) => [...kept.filter((note) => !isEqual(note, fact) && !clash(note, fact) && !clash(fact, note)), fact],
    notes,
  );
}

function clash(one: Fact, other: Fact): boolean {
  if (one.kind === "at" && "slot" in other)
    return one.slot === other.slot && (one.color === other.color) === (other.kind === "not-at");
  const least = one.kind === "at" ? 1 : one.kind === "at-least" ? one.count : 0;
  return other.kind === "at-most" && other.color === one.color && other.count < least;
}

/** The notes with one cell marked, or cleared of its own notes. */
export function withMark(notes: readonly Fact[], { color, slot }: NoteCell, mark: Mark): readonly Fact[] {
  const others = notes.filter((note) => note.color !== color || ("slot" in note ? note.slot : undefined) !== slot);
  if (!mark) return others;
  const isOut = mark === "out";
  return withNotes(others, [
    slot === undefined
      ? { kind: isOut ? "at-most" : "at-least", color, count: isOut ? 0 : 1 }
      : { kind: isOut ? "not-at" : "at", color, slot },
  ]);
}
