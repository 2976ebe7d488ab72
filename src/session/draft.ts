import type { Code, Color, Role } from "../game/code.ts";
import { checkCode } from "../game/code.ts";
import { InputError } from "../game/errors.ts";
import { range, toggled } from "../game/lists.ts";
import { checkLegal, parseCode, parseSecret } from "../game/notation/code.ts";
import type { Rules } from "../game/rules.ts";
import { codeSetOf } from "../game/variant.ts";

/** The row that is being put together. */
export interface Draft {
  readonly pegs: readonly (Color | null)[];
  /** The slot that the player has chosen to fill next. */
  readonly chosen: number | null;
  /** The slots whose pegs stay for the next row. */
  readonly held: readonly number[];
}

export function emptyDraft(pegs: number): Draft {
  return { pegs: range(pegs).map(() => null), chosen: null, held: [] };
}

/** Where the next peg goes: the chosen slot, or else the first empty one. Null if the row is full. */
export function nextSlot({ pegs, chosen }: Draft): number | null {
  return chosen ?? (pegs.includes(null) ? pegs.indexOf(null) : null);
}

/** A hold belongs to a peg, so it ends when that peg is replaced or removed. */
function withPegs({ pegs, held }: Draft, next: Draft["pegs"]): Draft {
  return { pegs: next, chosen: null, held: held.filter((slot) => next[slot] === pegs[slot]) };
}

export function placePeg(draft: Draft, color: Color, slot = nextSlot(draft)): Draft {
  return slot === null ? draft : withPegs(draft, draft.pegs.with(slot, color));
}

/** Empties the chosen slot, or else the last one whose peg is not held. */
export function removePeg(draft: Draft, slot = draft.chosen ?? lastLoosePeg(draft)): Draft {
  return slot < 0 ? draft : withPegs(draft, draft.pegs.with(slot, null));
}

function lastLoosePeg({ pegs, held }: Draft): number {
  return pegs.findLastIndex((color, slot) => color !== null && !held.includes(slot));
}

export function swapPegs(draft: Draft, from: number, to: number): Draft {
  const { pegs } = draft;
  const held = draft.held.map((slot) => (slot === from ? to : slot === to ? from : slot));
  return { pegs: pegs.with(to, pegs[from] ?? null).with(from, pegs[to] ?? null), chosen: null, held };
}

/** Choosing the chosen slot again lets it go. */
export function chooseSlot(draft: Draft, slot: number): Draft {
  return { ...draft, chosen: draft.chosen === slot ? null : slot };
}

/** Chooses the slot beside the next one, going round at the ends. */
export function moveCursor(draft: Draft, by: number): Draft {
  const { length } = draft.pegs;
  return { ...draft, chosen: ((nextSlot(draft) ?? (by > 0 ? -1 : length)) + Math.sign(by) + length) % length };
}

export function toggleHold(draft: Draft, slot: number): Draft {
  return draft.pegs[slot] === null ? draft : { ...draft, held: toggled(draft.held, slot) };
}

/** Makes the row just this code. */
export function fillWith(draft: Draft, code: Code): Draft {
  return withPegs(draft, code);
}

/** One color in every slot that is not held. */
export function fillWithColor(draft: Draft, color: Color): Draft {
  return copyCode(
    draft,
    draft.pegs.map(() => color),
  );
}

/** Copies a code around the pegs that are held. */
export function copyCode(draft: Draft, code: Code): Draft {
  return withPegs(
    draft,
    code.map((color, slot) => (draft.held.includes(slot) ? (draft.pegs[slot] ?? color) : color)),
  );
}

/** The draft for the row after this one. */
export function keepHeld({ pegs, held }: Draft): Draft {
  return { pegs: pegs.map((color, slot) => (held.includes(slot) ? color : null)), chosen: null, held };
}

export function isEmpty({ pegs }: Draft): boolean {
  return pegs.every((color) => color === null);
}

export function fullCode({ pegs }: Draft): Code | null {
  return pegs.every((color) => color !== null) ? pegs : null;
}

/** The draft as a guess or a secret, or a refusal that says why it is not one. */
export function draftedCode(rules: Rules, draft: Draft, role: Role): Code {
  const code = fullCode(draft);
  if (!code) {
    const slots = range(rules.pegs).filter((slot) => draft.pegs[slot] === null);
    if (slots.length === rules.pegs) throw new InputError({ kind: "row-empty" });
    throw new InputError({ kind: "slots-empty", slots, hasBlank: codeSetOf(rules, role).colors > rules.colors });
  }
  checkLegal(rules, code, role);
  return code;
}

/** The code that a player has entered: as text, as colors, or else in the draft. */
export function enteredCode(rules: Rules, draft: Draft, code: Code | string | undefined, role: Role): Code {
  if (code === undefined) return draftedCode(rules, draft, role);
  if (typeof code === "string") return (role === "secrets" ? parseSecret : parseCode)(rules, code);
  checkCode(rules, code, role);
  return code;
}
