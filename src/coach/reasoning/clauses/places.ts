// The arguments about where a color can be. `so` is the conclusion, which a contradiction lacks.

import type { Board } from "../../../game/code.ts";
import { at, range } from "../../../game/lists.ts";
import { secretColors } from "../../../game/variant.ts";
import type { MarksReason, PlacesReason, SlotReason, WhitesReason } from "../inference.ts";
import type { Clause, Sentence } from "./clause.ts";
import { linked, when } from "./clause.ts";
import { pegsOf, pegsOfColor, runsOf } from "./runs.ts";

export function whites(board: Board, reason: WhitesReason, so: Sentence): Sentence[] {
  const { row, white: total, misplaced, shownBy: given, blacks, excess, barredBy } = reason;
  const pegs = pegsOf(misplaced);
  if (so.length === 0)
    return [
      [
        { given, kind: "would-earn-whites", row, pegs },
        { link: "but", kind: "it-earned-fewer", total },
      ],
    ];
  const opening: Clause =
    total === 0
      ? { kind: "earned", rows: [row], keys: "white", total }
      : { given, kind: "whites-are-for", row, total, pegs };
  if (excess.length > 0)
    return [
      [opening],
      [{ given: barredBy, kind: "would-earn-a-white", pegs: runsOf(board, excess), isAnother: total > 0 }],
      so,
    ];
  const earned: Clause = { link: total === 0 ? "so" : "next", kind: "must-be-blacks", known: runsOf(board, blacks) };
  const ending = [...when(barredBy.length > 0, { link: "but", kind: "facts", facts: barredBy }), ...so];
  return total === 0 ? [[opening, earned], ending] : [[opening], [earned], ending];
}

export function marks({ row, kind, colors }: MarksReason, so: Sentence): Sentence[] {
  if (kind === "none") return [[{ kind: "no-key-under", row, colors: colors.map(({ color }) => color) }], so];
  if (kind === "mixed") {
    const { color, blacks, whites, misses } = at(colors, 0);
    const pegs = pegsOfColor(color, blacks.length + whites.length + misses.length);
    return [
      [{ kind: "color-marked", row, pegs, blacks, whites, misses }],
      when(misses.length > 0, { kind: "miss-is-limit" }),
      so,
    ];
  }
  const slots = colors.flatMap(({ blacks, whites }) => [...blacks, ...whites]);
  const pegs = pegsOf(colors.flatMap(({ color, whites }) => whites.map(() => color)));
  return [
    [{ kind: "keys-under", row, keys: kind, slots }],
    kind === "black" ? so : [{ link: "so", kind: "has-elsewhere", pegs }],
  ];
}

export function places(board: Board, { color, pegs: count, open, taken }: PlacesReason): Sentence {
  const barred = range(board.pegs).filter((slot) => !open.includes(slot) && !taken.includes(slot));
  const pegs = pegsOfColor(color, Math.max(1, count));
  const closed = [
    ...when(taken.length > 0, { kind: "slots-taken", slots: taken }),
    ...when(barred.length > 0, { kind: "slots-barred", slots: barred, pegs }),
  ];
  return count === 0
    ? [{ kind: "few-slots", color, count: open.length }, ...linked("namely", closed)]
    : [{ kind: "needs-slots", pegs }, ...linked("but", closed)];
}

export function slotChoices(board: Board, { slot, out, usedUp, barred }: SlotReason, so: Sentence): Sentence[] {
  const causes = linked("but", [
    ...when(usedUp.length > 0, { kind: "used-up", colors: usedUp }),
    ...when(barred.length > 0, { kind: "barred-there", colors: barred }),
  ]);
  const areOut: Clause = { kind: "facts", facts: out.map((color) => ({ kind: "at-most", color, count: 0 })) };
  if (out.length === 0 || causes.length === 0)
    return [[{ kind: "needs-a-color", slot }, ...causes, ...when(out.length > 0, { ...areOut, link: "and" })], so];
  const colors = range(secretColors(board)).filter((color) => !out.includes(color));
  return [
    [{ kind: "needs-one-of", slot, colors }, ...linked("since", [out.length === 1 ? areOut : { kind: "rest-out" }])],
    [...causes, ...so],
  ];
}
