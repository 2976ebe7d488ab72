// Putting a row together. The same actions serve a guess, a secret and the helper's row.

import type { Color } from "../../game/code.ts";
import { checkCode } from "../../game/code.ts";
import { checkRange, InputError } from "../../game/errors.ts";
import { isEqual } from "../../game/lists.ts";
import type { Clue } from "../../game/rows.ts";
import { rowAt } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf } from "../../game/variant.ts";
import type { Draft } from "../draft.ts";
import {
  chooseSlot,
  copyCode,
  draftedCode,
  fillWith,
  fillWithColor,
  isEmpty,
  moveCursor,
  nextSlot,
  placePeg,
  removePeg,
  swapPegs,
  toggleHold,
} from "../draft.ts";
import { cluesOf } from "../session.ts";
import type { DraftAction } from "./actions.ts";
import { updateEntry } from "./helper.ts";
import { crossOff, gameInPlay } from "./play.ts";
import { updateGame } from "./saving.ts";
import type { GameState, State } from "./state.ts";
import type { Handlers, Transition } from "./transition.ts";

/** The row being edited, as the player sees it. */
export function draftOf({ game, setter, helper, proposal }: State): Draft | undefined {
  if (!helper) return (setter ?? game)?.draft;
  const { draft } = helper.editing ?? helper.entry;
  return !helper.editing && isEmpty(draft) && proposal?.guess ? { ...draft, pegs: proposal.guess } : draft;
}

/** That row, with its rules and the rows above it. */
export function editedRow(state: State): { rules: Rules; rows: readonly Clue[]; draft: Draft } {
  const { helper, setter } = state;
  if (helper) return { ...helper.position, draft: draftOf(state) ?? helper.entry.draft };
  if (setter) return { ...setter, rows: [] };
  const { session, draft } = gameInPlay(state);
  return { rules: session.game.rules, rows: cluesOf(session), draft };
}

export const DRAFT_HANDLERS: Handlers<DraftAction> = {
  pickColor(transition, { color, slot }) {
    const { helper, tool } = transition.state;
    const { rules, draft } = editedRow(transition.state);
    checkRange("color", color, 0, codeSetOf(rules, "guesses").colors - 1);
    const hasSlot = slot !== undefined || draft.chosen !== null;
    if (tool === "notes" && slot === undefined) crossOff(transition, gameInPlay(transition.state), color);
    // A color that is picked with no slot begins the player's own row, in place of the proposed one.
    else place(transition, helper && !hasSlot ? (helper.editing ?? helper.entry).draft : draft, color, slot);
  },
  fillWithColor(transition, { color }) {
    const { rules, draft } = editedRow(transition.state);
    checkRange("color", color, 0, codeSetOf(rules, "guesses").colors - 1);
    const filled = fillWithColor(draft, color);
    draftedCode(rules, filled, "guesses");
    setDraft(transition, filled);
    transition.tell({ type: "draft", says: { kind: "row-filled", rules, color } });
  },
  pickSlot: (transition, { slot }) =>
    edit(transition, [slot], (draft) => (transition.state.tool === "hold" ? toggleHold : chooseSlot)(draft, slot)),
  moveCursor(transition, { by }) {
    const draft = moveCursor(editedRow(transition.state).draft, by);
    setDraft(transition, draft);
    transition.tell({ type: "draft", says: { kind: "cursor-moved", slot: draft.chosen ?? 0 } });
  },
  erase: (transition, { slot }) => edit(transition, [slot ?? 0], (draft) => removePeg(draft, slot)),
  swap: (transition, { from, to }) => edit(transition, [from, to], (draft) => swapPegs(draft, from, to)),
  copyRow(transition, { row }) {
    const { rows, draft } = editedRow(transition.state);
    setDraft(transition, copyCode(draft, rowAt(rows, row).guess));
  },
  fill(transition, { code }) {
    const { rules, draft } = editedRow(transition.state);
    checkCode(rules, code, "guesses");
    setDraft(transition, fillWith(draft, code));
  },
};

function edit(transition: Transition, slots: readonly number[], change: (draft: Draft) => Draft): void {
  const { rules, draft } = editedRow(transition.state);
  for (const slot of slots) checkRange("slot", slot, 0, rules.pegs - 1);
  setDraft(transition, change(draft));
}

function place(transition: Transition, draft: Draft, color: Color, slot = nextSlot(draft)): void {
  if (slot === null) throw new InputError({ kind: "row-full" });
  edit(transition, [slot], () => placePeg(draft, color, slot));
  transition.tell({
    type: "draft",
    says: { kind: "peg-placed", rules: editedRow(transition.state).rules, color, slot },
  });
}

function setDraft(transition: Transition, draft: Draft): void {
  const { helper, setter } = transition.state;
  if (helper) updateEntry(transition, helper, { draft });
  else if (!setter) updateGame(transition, { ...gameInPlay(transition.state), draft });
  else {
    const challenge = isEqual(draft.pegs, setter.draft.pegs) ? setter.challenge : null;
    transition.set({ setter: { ...setter, draft, challenge } });
  }
}

const MOST_EDITS = 100;

/** Whatever has changed the draft's pegs or the notes can be undone, until the next row or game. */
export function noteEdit(transition: Transition, { game: before, edits = [] }: State): void {
  const { game } = transition.state;
  if (!before || !game || game === before) return;
  const { draft, notes, session } = before;
  if (game.session.id !== session.id || game.session.game.rows.length !== session.game.rows.length)
    transition.set({ edits: [], queried: null });
  else if (!isEqual([game.draft.pegs, game.notes], [draft.pegs, notes]))
    transition.set({ edits: [...edits, { draft, notes }].slice(-MOST_EDITS) });
}

export function undoEdit(transition: Transition, game: GameState): void {
  const { edits = [] } = transition.state;
  const last = edits.at(-1);
  if (!last) throw new InputError({ kind: "nothing-to-undo" });
  updateGame(transition, { ...game, ...last });
  transition.set({ edits: edits.slice(0, -1) });
  transition.tell({ type: "draft", says: { kind: "undone" } });
}
