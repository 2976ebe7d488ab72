// A saved game or helper as JSON text. Release 1 wrote only some of these fields, so all the others have a default.

import * as v from "valibot";
import type { Fact } from "../../coach/reasoning/facts.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { checkFeedbackForm } from "../../game/rows.ts";
import { makeRules, optionsOf } from "../../game/rules.ts";
import { formatFor } from "../../game/variant.ts";
import { checkPosition, newHelper } from "../flow/helper.ts";
import { isGame, newGameState } from "../flow/saving.ts";
import type { GameState, HelperPosition, HelperState, Saved } from "../flow/state.ts";
import { finishedGame, readVersioned } from "../record.ts";
import { isOver } from "../session.ts";
import { formatOf, fromStored, parseShape, storedRules, toStored } from "../stored-game.ts";
import { hintFields, parseHints } from "./saved-hints.ts";
import { below, draftShape, factsShape, feedbackFields, numbers } from "./shapes.ts";

export function formatSaved(saved: Saved): string {
  const formats = isGame(saved)
    ? [saved.session, ...saved.unrecorded].map(formatOf)
    : [saved.position, ...saved.undo, ...saved.redo].map(({ rules }) => formatFor(rules));
  return JSON.stringify({
    format: Math.max(...formats),
    revision: saved.revision,
    ...(isGame(saved) ? gameFields(saved) : helperFields(saved)),
  });
}

function gameFields({ session, draft, notes, hints, told, link, counts, unrecorded, isDiscarded }: GameState): object {
  return {
    game: toStored(session),
    draft,
    notes,
    ...hintFields(hints),
    told,
    address: link,
    counts,
    unrecorded: unrecorded.map(toStored),
    discarded: isDiscarded || undefined,
  };
}

function helperFields({ position, undo, redo, entry, editing }: HelperState): object {
  return {
    ...formatPosition(position),
    undo: undo.map(formatPosition),
    redo: redo.map(formatPosition),
    entry,
    editing,
  };
}

function formatPosition({ rules, hard, rows, given, secret }: HelperPosition): object {
  return { rules: optionsOf(rules), hard, rows, given, secret };
}

/** The revision of stored text, or 0 for none. Throws for a newer format, which must not be replaced. */
export function revisionOf(text: string | undefined): number {
  return text === undefined ? 0 : revisionIn(readVersioned(text));
}

/** Release 1 wrote no revision, but each of its saves of a game has a later `playedAt`. */
function revisionIn(fields: Readonly<Record<string, unknown>> | undefined): number {
  const revision = fields?.revision ?? (fields?.game as { playedAt?: unknown } | null | undefined)?.playedAt;
  return typeof revision === "number" && Number.isSafeInteger(revision) && revision > 0 ? revision : 1;
}

/** Throws for damaged text, and for a newer format. */
export function parseSaved(key: string, text: string): Saved {
  const fields = readVersioned(text);
  if (!fields) throw new InputError({ kind: "save-damaged" });
  return { ...("game" in fields ? parseGame(fields) : parseHelper(fields)), key, revision: revisionIn(fields) };
}

/** Damage to what surrounds a game costs only that part, and never the game. */
function parseGame(fields: Readonly<Record<string, unknown>>): GameState {
  const fresh = newGameState(fromStored(fields.game));
  const { session } = fresh;
  const { rules } = session.game;
  const read = <T>(shape: v.GenericSchema<T>, value: unknown, otherwise: T): T =>
    v.is(shape, value) ? value : otherwise;
  // Release 1's notes were only colors that were crossed off.
  const crossed = read(v.array(below(rules.colors)), fields.crossed, []).map(
    (color): Fact => ({ kind: "at-most", color, count: 0 }),
  );
  const counts = fields.counts !== false;
  return {
    ...fresh,
    draft: read(draftShape(rules), fields.draft, fresh.draft),
    notes: read(factsShape(rules), fields.notes, crossed),
    hints: parseHints(rules, fields),
    told: read(factsShape(rules), fields.told, []),
    link: read(v.string(), fields.address, ""),
    counts,
    isDiscarded: fields.discarded === true,
    unrecorded: Array.isArray(fields.unrecorded)
      ? fields.unrecorded.map(finishedGame)
      : counts && isOver(session)
        ? [session]
        : [],
  };
}

const positionShape = v.object({
  rules: storedRules,
  hard: v.optional(v.boolean(), false),
  rows: v.array(v.object({ guess: numbers, ...feedbackFields, was: v.optional(v.object(feedbackFields)) })),
  given: v.optional(v.number()),
  secret: v.optional(v.nullable(numbers), null),
});

function parsePosition(fields: unknown): HelperPosition {
  const { rules: options, hard, rows, given = rows.length, secret } = parseShape(positionShape, fields);
  const position = { rules: makeRules(options), hard, rows, given, secret };
  checkPosition(position);
  return position;
}

function parseHelper(fields: Readonly<Record<string, unknown>>): HelperState {
  const fresh = newHelper("", parsePosition(fields));
  const { rules, rows } = fresh.position;
  const entryFields = {
    draft: draftShape(rules),
    feedback: v.nullable(
      v.pipe(
        v.object(feedbackFields),
        v.check((feedback) => !attempt(() => checkFeedbackForm(rules, feedback))),
      ),
    ),
  };
  const target = v.union([v.literal("secret"), v.pipe(below(rows.length + 1), v.minValue(1))]);
  const { undo, redo, entry, editing } = fields;
  return {
    ...fresh,
    undo: Array.isArray(undo) ? undo.map(parsePosition) : [],
    redo: Array.isArray(redo) ? redo.map(parsePosition) : [],
    entry: v.is(v.object(entryFields), entry) ? entry : fresh.entry,
    editing: v.is(v.object({ ...entryFields, target }), editing) ? editing : null,
  };
}
