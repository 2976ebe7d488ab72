// Looks up a remark's sentence by its kind.

import type { Note } from "../clues/clue-file.ts";
import type { HintStep } from "../coach/hint-steps.ts";
import type { CoachRemark } from "../coach/remarks.ts";
import type { Message } from "../game/message.ts";
import { formatMessage } from "../game/message.ts";
import type { Place, Refusal } from "../game/refusals.ts";
import type { RuleOptions } from "../game/rules.ts";
import type { SessionRemark } from "../session/flow/remarks.ts";
/** Anything that the core says with no result around it. */
export type Remark = Refusal | Place | Note | SessionRemark;

export type Say = (remark: Remark) => Message;

/** A language's sentence for each kind in a table. One that lacks a kind does not compile. */
export type Wording<Table, Context = Say> = {
  readonly [Kind in keyof Table]: Phrase | ((fields: Readonly<Table[Kind]>, context: Context) => Phrase);
};

export type Phrase = string | Message;

/** How a language puts a place before a refusal, and other rules after it. */
export interface Located {
  located: { place: Message; rest: Message };
}

export interface WouldFit {
  "would-fit": { rest: Message; options: RuleOptions };
}

/** The sentence for a value, from whichever of these tables has its kind. */
export function lookUp<Value extends { readonly kind: string }>(
  tables: readonly object[],
  value: Value,
  context: unknown,
): Message {
  const table = tables.find((some) => Object.hasOwn(some, value.kind));
  const entry: unknown = table ? Reflect.get(table, value.kind) : value.kind;
  const phrase: Phrase = typeof entry === "function" ? entry(value, context) : entry;
  return typeof phrase === "string" ? [phrase] : phrase;
}

export function sayIn(tables: readonly object[], remark: Remark): Message {
  const say: Say = (inner) => sayIn(tables, inner);
  const { places = [], wouldFit }: Pick<Refusal, "places" | "wouldFit"> & Pick<Remark, "kind"> = remark;
  const rest = places.reduceRight(
    (inner, place) => lookUp(tables, { kind: "located", place: say(place), rest: inner }, say),
    lookUp(tables, remark, say),
  );
  return wouldFit ? lookUp(tables, { kind: "would-fit", rest, options: wouldFit }, say) : rest;
}

/** A hint as text, with a line for each of its steps. */
export function hintInLines(hint: HintStep, say: (says: readonly CoachRemark[]) => Message): string {
  const linesOf = ({ says, steps = [] }: Pick<HintStep, "says" | "steps">, indent: string, inner: string): string[] => [
    indent + formatMessage(say(says)),
    ...steps.flatMap((step) => linesOf(step, inner, `${inner}  `)),
  ];
  return linesOf(hint, "", "").filter(Boolean).join("\n");
}
