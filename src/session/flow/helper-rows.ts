// Changes to the helper's rows, each of which can be undone.

import type { MisScore } from "../../coach/corrections.ts";
import { findMisScores } from "../../coach/corrections.ts";
import type { Code, Color } from "../../game/code.ts";
import { attempt, checkRange, InputError } from "../../game/errors.ts";
import type { White } from "../../game/feedback/rule.ts";
import { isEqual, sum } from "../../game/lists.ts";
import { nameOfColor } from "../../game/notation/code.ts";
import { checkClueCount } from "../../game/notation/text-input.ts";
import type { Clue } from "../../game/rows.ts";
import {
  checkClues,
  checkFeedback,
  checkFeedbackForm,
  fits,
  plainClue,
  plainFeedback,
  rowAt,
  sameFeedback,
} from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { codeSetOf, feedbackRuleOf } from "../../game/variant.ts";
import type { Draft } from "../draft.ts";
import { enteredCode, fillWith } from "../draft.ts";
import type { HelperAction } from "./actions.ts";
import {
  canUndo,
  checkPosition,
  emptyEntry,
  helperStatus,
  isHelperOver,
  keptEntry,
  misScoresOf,
  saveHelper,
  updateEntry,
} from "./helper.ts";
import type { HelperPosition, HelperRow, HelperState } from "./state.ts";
import type { Handlers, Transition } from "./transition.ts";

/** The undo history keeps this many positions, or fewer if together they have more rows than a store should hold. */
const MOST_UNDONE = 100;
const MOST_UNDONE_ROWS = 5000;

export const HELPER_HANDLERS: Handlers<HelperAction> = {
  feedback: onHelper((transition, helper, { feedback }) => {
    // Marks are set one at a time, and may pass through a feedback that cannot occur.
    (feedback.marks ? checkFeedbackForm : checkFeedback)(helper.position.rules, feedback);
    updateEntry(transition, helper, { feedback });
  }),
  edit: onHelper((transition, helper, { target }) => beginEdit(transition, helper, target)),
  setRow: onHelper((transition, helper, { row, clue }) => setRow(transition, helper, row, clue)),
  deleteRow: onHelper((transition, helper, { row }) => {
    const { rows } = helper.position;
    rowAt(rows, row);
    change(transition, helper, { rows: rows.toSpliced(row - 1, 1) });
    transition.tell({ type: "changed", says: { kind: "row-taken-back", row } });
  }),
  secret: onHelper((transition, helper, { code, correct = false }) => takeSecret(transition, helper, code, correct)),
  correct: onHelper((transition, helper) => {
    const { secret } = helper.position;
    if (!secret) throw new InputError({ kind: "secret-unknown" });
    takeSecret(transition, helper, secret, true);
  }),
  clear: onHelper((transition, helper) => {
    change(transition, { ...helper, entry: emptyEntry(helper.position) }, { rows: [], secret: null });
    transition.tell({ type: "changed", says: { kind: "rows-cleared" } });
  }),
  setUp: onHelper((transition, helper, { position }) => {
    checkPosition(position);
    change(transition, helper, position);
    transition.tell({ type: "changed", says: { kind: "board-set-up" } });
  }),

  redo: onHelper(redo),
};

function onHelper<Some>(
  handle: (transition: Transition, helper: HelperState, action: Some) => void,
): (transition: Transition, action: Some) => void {
  return (transition, action) => {
    const { helper } = transition.state;
    if (!helper) throw new InputError({ kind: "helper-closed" });
    handle(transition, helper, action);
  };
}

/** Goes to another position. The row being entered is kept, unless its pegs would mean other colors there. */
function goTo(
  transition: Transition,
  helper: HelperState,
  position: HelperPosition,
  history: Pick<HelperState, "undo" | "redo">,
): void {
  const [from, to] = [helper.position.rules, position.rules];
  const keepsColor = (color: Color | null): boolean =>
    color === null || (color < codeSetOf(to, "guesses").colors && nameOfColor(from, color) === nameOfColor(to, color));
  const kept = keptEntry(transition.state, helper);
  const { draft, feedback } = kept;
  const isKept =
    from.pegs === to.pegs && draft.pegs.every(keepsColor) && !(feedback && attempt(() => checkFeedback(to, feedback)));
  const entry = isKept ? kept : emptyEntry(position);
  saveHelper(transition, { ...helper, undo: history.undo, redo: history.redo, position, entry, editing: null });
}

/** Makes a change that Undo takes back whole. */
function change(transition: Transition, helper: HelperState, changes: Partial<HelperPosition>): void {
  const position = { ...helper.position, ...changes };
  const undo = [...helper.undo, helper.position].slice(-MOST_UNDONE);
  while (undo.length > 1 && sum(undo.map(({ rows }) => rows.length)) > MOST_UNDONE_ROWS) undo.shift();
  const isSame = isEqual(position, helper.position);
  goTo(
    transition,
    helper,
    { ...position, given: Math.min(position.given, position.rows.length) },
    isSame ? helper : { undo, redo: [] },
  );
}

/** The row with a new guess or feedback. It remembers the feedback that it had, if that changes. */
function corrected(row: HelperRow | undefined, clue: Clue): HelperRow {
  const was = row && (sameFeedback(row, clue) ? row.was : plainFeedback(row));
  return { ...plainClue(clue), ...(was && { was }) };
}

function setRow(transition: Transition, helper: HelperState, number: number, clue: Clue): void {
  const { rules, rows, secret } = helper.position;
  checkRange("row", number, 1, rows.length + 1);
  checkClues(rules, [clue]);
  if (number > rows.length) {
    checkClueCount(number);
    const status = helperStatus(helper.position, transition.state.proposal);
    if (isHelperOver(status)) throw new InputError({ kind: "helper-over", isSolved: status === "solved" });
  }
  const row = corrected(rows[number - 1], clue);
  const next = rows.toSpliced(number - 1, 1, row);
  change(transition, number > rows.length ? { ...helper, entry: emptyEntry(helper.position) } : helper, { rows: next });
  transition.tell({ type: "row", number, row, says: { kind: "row-played", rules, row, number } });
  if (secret && !fits(secret, row)) tellMisScores(transition, rules, findMisScores(rules, next, secret));
}

function tellMisScores(transition: Transition, rules: Rules, misScores: readonly MisScore<White>[]): void {
  transition.tell({ type: "checked", misScores, says: { kind: "checked", rules, misScores } });
}

function takeSecret(transition: Transition, helper: HelperState, secret: Code | null, correct: boolean): void {
  const misScores = misScoresOf({ ...helper.position, secret });
  const rows = helper.position.rows.map((row, index) => {
    const right = correct && misScores.find((some) => some.row === index + 1);
    return right ? corrected(row, { ...right, guess: row.guess }) : row;
  });
  change(transition, helper, { secret, rows });
  if (secret) tellMisScores(transition, helper.position.rules, misScores);
  else transition.tell({ type: "changed", says: { kind: "secret-forgotten" } });
  if (correct && misScores.length > 0) transition.tell({ type: "changed", says: { kind: "rows-corrected" } });
}

/** `shown` is the draft as the player sees it, which may be the proposed guess. */
export function submitToHelper(
  transition: Transition,
  helper: HelperState,
  shown: Draft,
  code: Code | string | undefined,
): void {
  const { rules, rows } = helper.position;
  const { feedback } = helper.editing ?? helper.entry;
  const target = helper.editing?.target ?? rows.length + 1;
  const guess = enteredCode(rules, shown, code, target === "secret" ? "secrets" : "guesses");
  if (target === "secret") takeSecret(transition, helper, guess, false);
  // No feedback is assumed, so a second tap cannot add a row that nobody scored.
  else if (!feedback) throw new InputError({ kind: "keys-not-given", hasMarks: feedbackRuleOf(rules).hasMarks });
  else setRow(transition, helper, target, { guess, ...feedback });
}

function beginEdit(transition: Transition, helper: HelperState, target: number | "secret" | null): void {
  const { position } = helper;
  const row = typeof target === "number" ? rowAt(position.rows, target) : undefined;
  const { draft } = emptyEntry(position);
  const code = row?.guess ?? position.secret;
  const entry = {
    draft: code ? fillWith(draft, code) : draft,
    feedback: row ? plainFeedback(row) : null,
  };
  saveHelper(transition, { ...helper, editing: target === null ? null : { target, ...entry } });
}

export function undoOnHelper(transition: Transition, helper: HelperState): void {
  const { position } = helper;
  const { rows } = position;
  if (!canUndo(helper)) throw new InputError({ kind: "nothing-to-undo" });
  // Rows that came with no history are taken back one by one.
  const shorter = { ...position, rows: rows.slice(0, -1), given: Math.min(position.given, rows.length - 1) };
  const earlier = helper.undo.at(-1) ?? shorter;
  goTo(transition, helper, earlier, {
    undo: helper.undo.slice(0, -1),
    redo: [...helper.redo, position].slice(-MOST_UNDONE),
  });
  const isLastRow = rows.length > 0 && isEqual(earlier.rows, shorter.rows);
  transition.tell({
    type: "changed",
    says: isLastRow ? { kind: "row-taken-back", row: rows.length } : { kind: "undone" },
  });
}

function redo(transition: Transition, helper: HelperState): void {
  const later = helper.redo.at(-1);
  if (!later) throw new InputError({ kind: "nothing-to-redo" });
  goTo(transition, helper, later, { undo: [...helper.undo, helper.position], redo: helper.redo.slice(0, -1) });
  transition.tell({ type: "changed", says: { kind: "redone" } });
}
