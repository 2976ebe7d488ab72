// The rows of a game played somewhere else: on a physical board, or against a code in someone's head.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Clue, checkClues } from "../../game/rows.ts";
import { makeRules, optionsOf, presets, type Rules } from "../../game/rules.ts";
import { parseShape, storedRules } from "../../session/stored-game.ts";
import { load, save } from "./storage.ts";

interface Helping {
  readonly rules: Rules;
  readonly rows: readonly Clue[];
}

const stored = v.object({
  rules: storedRules,
  rows: v.array(v.object({ guess: v.array(v.number()), black: v.number(), white: v.nullable(v.number()) })),
});

function read(fields: unknown): Helping {
  const { rules: options, rows } = parseShape(stored, fields);
  const rules = makeRules(options);
  checkClues(rules, rows);
  return { rules, rows };
}

export const helping = signal(load("helper", read) ?? { rules: presets.classic, rows: [] });

export function setHelping(change: Partial<Helping>): void {
  const next = { ...helping.peek(), ...change };
  helping.value = next;
  save("helper", { rules: optionsOf(next.rules), rows: next.rows });
}
