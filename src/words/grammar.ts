import type { Message } from "../game/message.ts";
import { formatMessage } from "../game/message.ts";
/** A language's numbers, plurals and lists. */
export interface Grammar {
  formatCount(count: number): string;
  pluralOf(count: number): Intl.LDMLPluralRule;
  /** Joins those that are not empty. */
  list(items: readonly Message[], conjunction: "and" | "or"): Message;
}

/** Each formatter is made when it is first used, since making one takes longer than greeting the player. */
export function grammarOf(locale: string): Grammar {
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  const lists: Partial<Record<"and" | "or", Intl.ListFormat>> = {};
  return {
    formatCount(count) {
      numbers ??= new Intl.NumberFormat(locale);
      return numbers.format(BigInt(Math.round(count)));
    },
    pluralOf(count) {
      plurals ??= new Intl.PluralRules(locale);
      return plurals.select(count);
    },
    list(items, conjunction) {
      const some = items.filter((item) => item.length > 0);
      if (some.length < 2) return some.flat();
      lists[conjunction] ??= new Intl.ListFormat(locale, {
        type: conjunction === "and" ? "conjunction" : "disjunction",
      });
      // A conjunction can depend on the word after it, as Spanish "y" does, so the formatter sees the text.
      const parts = lists[conjunction].formatToParts(some.map((item) => formatMessage(item)));
      return parts.flatMap(({ type, value }) => (type === "element" ? (some.shift() ?? []) : value));
    },
  };
}
