// A saved game or helper as JSON text. Release 1 wrote only some of these fields, so all the others have a default.

import * as v from "valibot";
import type { HintStep } from "../../coach/hint-steps.ts";
import type { Fact } from "../../coach/reasoning/facts.ts";
import type { RuleName } from "../../coach/reasoning/rule-names.ts";
import type { ReasoningStep } from "../../coach/reasoning/step.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { checkFeedbackForm } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { makeRules, optionsOf } from "../../game/rules.ts";
import { codeSetOf, formatFor } from "../../game/variant.ts";
import type { Draft } from "../draft.ts";
import { checkPosition, newHelper } from "../flow/helper.ts";
import { isGame, newGameState } from "../flow/saving.ts";
import type { GameState, HelperPosition, HelperState, Saved } from "../flow/state.ts";
import { finishedGame, readVersioned } from "../record.ts";
import { isOver } from "../session.ts";
import { fromStored, parseShape, storedRules, toStored } from "../stored-game.ts";

export function formatSaved(saved: Saved): string {
  const holders = isGame(saved)
    ? [saved.session, ...saved.unrecorded].map(({ game }) => game)
    : [saved.position, ...saved.undo, ...saved.redo];
  return JSON.stringify({
    format: Math.max(...holders.map(({ rules }) => formatFor(rules))),
    revision: saved.revision,
    ...(isGame(saved) ? gameFields(saved) : helperFields(saved)),
  });
}

function gameFields({ session, draft, notes, hints, told, link, counts, unrecorded, isDiscarded }: GameState): object {
  return {
    game: toStored(session),
    draft,
    notes,
    hints,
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

const below = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));
const numbers = v.array(v.number());
const feedbackFields = { black: v.number(), white: v.nullable(v.number()), marks: v.exactOptional(v.string()) };

function draftShape(rules: Rules): v.GenericSchema<Draft> {
  const { pegs, colors } = codeSetOf(rules, "guesses");
  return v.object({
    pegs: v.pipe(v.array(v.nullable(below(colors))), v.length(pegs)),
    chosen: v.nullable(below(pegs)),
    held: v.array(below(pegs)),
  });
}

function factsShape(rules: Rules): v.GenericSchema<Fact[]> {
  const { pegs, colors } = codeSetOf(rules, "secrets");
  const color = below(colors);
  return v.array(
    v.union([
      v.object({ kind: v.picklist(["at", "not-at"]), color, slot: below(pegs) }),
      v.object({ kind: v.picklist(["at-least", "at-most"]), color, count: below(pegs + 1) }),
    ]),
  );
}

function hintShape(rules: Rules): v.GenericSchema<HintStep> {
  const colors = v.array(below(codeSetOf(rules, "guesses").colors));
  const advice = v.object({
    guess: v.pipe(colors, v.length(rules.pegs)),
    groups: v.array(v.object({ ...feedbackFields, size: v.number() })),
    exact: v.boolean(),
    text: v.string(),
  });
  const mention = v.object({
    pegs: colors,
    text: v.string(),
    isName: v.exactOptional(v.boolean()),
  });
  const facts = factsShape(rules);
  const wording = { text: v.string(), parts: v.array(v.union([v.string(), mention])) };
  const steps: v.GenericSchema<readonly ReasoningStep[]> = v.array(
    v.object({
      ...wording,
      rule: v.custom<RuleName>((name) => typeof name === "string"),
      rows: numbers,
      given: facts,
      facts,
      focus: v.array(v.object({ row: v.number(), slots: numbers, keys: v.picklist(["black", "white", "all"]) })),
      steps: v.exactOptional(v.lazy(() => steps)),
    }),
  );
  return v.object({
    ...wording,
    rows: v.exactOptional(numbers),
    steps: v.exactOptional(steps),
    doubted: v.exactOptional(facts),
    advice: v.exactOptional(advice),
    isLast: v.boolean(),
  });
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
    hints: read(v.array(hintShape(rules)), fields.hints, []),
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
