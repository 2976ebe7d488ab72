// Help at a physical board: the coach proposes each guess, and a person gives the feedback.

import type { MisScore } from "../../coach/corrections.ts";
import { findMisScores } from "../../coach/corrections.ts";
import type { Proposal } from "../../coach/propose.ts";
import { checkCode } from "../../game/code.ts";
import { InputError } from "../../game/errors.ts";
import type { White } from "../../game/feedback/rule.ts";
import { isEqual } from "../../game/lists.ts";
import { checkClues, checkFeedback, isWin } from "../../game/rows.ts";
import { makeRules } from "../../game/rules.ts";
import { emptyDraft, fillWith, isEmpty } from "../draft.ts";
import type { Action, Stored } from "./actions.ts";
import { isGame, saveClock } from "./saving.ts";
import type { HelperPosition, HelperState, RowEntry, State } from "./state.ts";
import type { Transition } from "./transition.ts";

export function newHelper(key: string, position: HelperPosition): HelperState {
  return { key, revision: 0, position, undo: [], redo: [], entry: emptyEntry(position), editing: null };
}

export function checkPosition({ rules, rows, secret }: HelperPosition): void {
  checkClues(rules, rows);
  for (const { was } of rows) if (was) checkFeedback(rules, was);
  if (secret) checkCode(rules, secret, "secrets");
}

export function emptyEntry({ rules }: HelperPosition): RowEntry {
  return { draft: emptyDraft(rules.pegs), feedback: null };
}

export type HelperStatus = "playing" | "conflict" | "solved" | "outOfTurns";

export function isHelperOver(status: HelperStatus): boolean {
  return status === "solved" || status === "outOfTurns";
}

export function helperStatus({ rules, rows, given }: HelperPosition, proposal: Proposal | null): HelperStatus {
  if (proposal?.guess === null) return "conflict";
  if (rows.some(isWin)) return "solved";
  return rows.length >= rules.turns && given < rules.turns ? "outOfTurns" : "playing";
}

export function isRiddle({ rows, given }: HelperPosition, proposal: Proposal | null): boolean {
  return proposal?.guess != null && proposal.remaining === 1 && given === rows.length && !rows.some(isWin);
}

export function canUndo({ undo, position }: HelperState): boolean {
  return undo.length > 0 || position.rows.length > 0;
}

export function misScoresOf({ rules, rows, secret }: HelperPosition): MisScore<White>[] {
  return secret ? findMisScores(rules, rows, secret) : [];
}

function helpersIn({ saved }: Stored): HelperState[] {
  return saved.filter((some): some is HelperState => !isGame(some)).sort((a, b) => b.revision - a.revision);
}

export function openHelper(
  transition: Transition,
  { key, choices = {}, rows = [] }: Extract<Action, { type: "openHelper" }>,
): void {
  if (key !== undefined && !/^helper[\w-]*$/.test(key)) throw new InputError({ kind: "bad-helper-key" });
  const stored = key === undefined ? { saved: [] } : transition.load(key);
  if (!stored) return;
  const rules = makeRules(choices);
  const position = { rules, hard: choices.hard ?? false, rows, given: rows.length, secret: null };
  checkPosition(position);
  const saved = helpersIn(stored).find((some) => some.key === key);
  const kept = saved && { ...saved, position: { ...saved.position, hard: choices.hard ?? saved.position.hard } };
  const helper = kept ?? newHelper(key ?? `helper-${transition.newId()}`, position);
  showHelper(transition, helper);
  // Rows that the caller passed are still with the caller, so they are saved with the first change.
  if (saved && !isEqual(saved, helper)) saveHelper(transition, helper);
}

export function resumeHelper(transition: Transition): void {
  const stored = transition.load();
  if (!stored) return;
  const [latest] = helpersIn(stored);
  if (!latest) throw new InputError({ kind: "no-rows-to-resume" });
  showHelper(transition, latest);
}

function showHelper(transition: Transition, helper: HelperState): void {
  saveClock(transition);
  transition.bringToFront({ helper });
  transition.tell({ type: "helper", says: { kind: "helper-opened" } });
  askProposal(transition, helper.position);
}

/** Rows whose game is over, or that never held anything, are not kept past the end of the program. */
export function closeHelper(transition: Transition): void {
  const { helper, proposal } = transition.state;
  if (!helper) return;
  const { position, undo, redo } = helper;
  const isBlank = [position, ...undo, ...redo].every(({ rows }) => rows.length === 0);
  if (isBlank || isHelperOver(helperStatus(position, proposal))) transition.remove(helper);
}

/** The next row, as it must be kept when the rows change: key pegs that were picked for a proposed guess stay with it. */
export function keptEntry({ proposal }: State, { entry }: HelperState): RowEntry {
  const guess = entry.feedback && isEmpty(entry.draft) && proposal?.guess;
  return guess ? { ...entry, draft: fillWith(entry.draft, guess) } : entry;
}

export function askProposal(transition: Transition, { rules, rows, hard }: HelperPosition): void {
  transition.set({ proposal: null });
  transition.ask({ type: "proposal", rules, rows, hard });
}

/** Makes `helper` the current one, and asks for a new proposal if its rows or rules are new. */
function setHelper(transition: Transition, helper: HelperState): void {
  const asked = ({ rules, rows, hard }: HelperPosition): unknown => [rules, rows, hard];
  const before = transition.state.helper?.position;
  transition.set({ helper });
  if (!before || !isEqual(asked(before), asked(helper.position))) askProposal(transition, helper.position);
}

export function saveHelper(transition: Transition, helper: HelperState): void {
  setHelper(transition, { ...helper, revision: transition.save(helper, true) });
}

export function updateEntry(transition: Transition, helper: HelperState, changes: Partial<RowEntry>): void {
  const { entry, editing } = helper;
  saveHelper(
    transition,
    editing ? { ...helper, editing: { ...editing, ...changes } } : { ...helper, entry: { ...entry, ...changes } },
  );
}

/** Like `catchUpGame`, for the helper's rows. */
export function catchUpHelper(transition: Transition, own: HelperState, move?: Action): boolean {
  const stored = transition.load(own.key);
  if (!stored) return false;
  const latest = helpersIn(stored).find(({ key }) => key === own.key);
  if (!latest || latest.revision === own.revision) {
    if (move && !latest) transition.set({ helper: { ...own, revision: 0 } });
    return true;
  }
  const isSame = isEqual(latest.position, own.position);
  const keepsEntry = move && isEqual(latest.position.rules, own.position.rules);
  const entry = isSame ? own.entry : keptEntry(transition.state, own);
  setHelper(transition, keepsEntry ? { ...latest, entry, editing: isSame ? own.editing : null } : latest);
  if (!isSame)
    transition.tell({
      type: "superseded",
      says: { kind: "superseded", what: "board", isMoveRefused: move !== undefined },
    });
  return isSame;
}
