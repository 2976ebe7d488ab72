// British lists have no comma before their last item, which keeps them apart from the clauses around them.
import type { Message } from "../../game/message.ts";
import { grammarOf } from "../grammar.ts";

const grammar = grammarOf("en-GB");

export function plural(count: number, one: string, other = `${one}s`): string {
  return grammar.pluralOf(count) === "one" ? one : other;
}

export function isOrAre(count: number): string {
  return plural(count, "is", "are");
}

export function inList(items: readonly Message[], conjunction: "and" | "or" = "and"): Message {
  return grammar.list(items, conjunction);
}
