// Flags that a command takes, but that play no part in what it was asked to do.

import { attempt, InputError } from "../game/errors.ts";
import type { OptionMention } from "../game/message.ts";
import { RULE_CHOICES } from "../game/options.ts";
import type { Rules } from "../game/rules.ts";
import { makeRules } from "../game/rules.ts";

type Options = Readonly<Record<string, unknown>>;

function hasNoClues(options: Options, args: readonly string[]): boolean {
  return args.length === 0 && options.file === undefined;
}

/** The command itself refuses bad rules. */
function rulesOf(options: Options): Rules | undefined {
  const rules = attempt(() => makeRules(options));
  return rules instanceof InputError ? undefined : rules;
}

/** Where no color is shown by name, these can only set the number of colors. */
function idleNames(options: Options): string[] {
  const bare = rulesOf({ ...options, labels: undefined, palette: undefined });
  return bare && bare.colors === rulesOf(options)?.colors ? ["labels", "palette"] : [];
}

/** Guesses can be freed only from a rule that binds them. */
function idleFreedom(options: Options): string[] {
  const rules = options.freeGuesses ? rulesOf(options) : undefined;
  return rules?.repeats && rules.leadingZero !== false ? ["freeGuesses"] : [];
}

const IDLE: Readonly<Record<string, (options: Options, args: readonly string[]) => readonly string[]>> = {
  score: () => ["turns"],
  hint: (options, args) => (hasNoClues(options, args) ? ["keys", "game"] : []),
  review: (options, args) => (hasNoClues(options, args) ? ["keys"] : ["turns"]),
  solve({ secret, seed, method, strategy }) {
    const followsPlan = (method ?? strategy) !== undefined;
    return (secret ?? seed) === undefined ? [] : ["keys", "game", ...(followsPlan ? ["turns"] : [])];
  },
  puzzle({ json, count, sheet }) {
    const isSet = (count ?? sheet) !== undefined;
    return [...(json || isSet ? ["turns", "strict", "board", "save"] : []), ...(isSet ? ["maker"] : [])];
  },
  learn: (_, args) => (args.length === 0 ? ["seed"] : []),
  arena: idleNames,
  stats: (options) => (options.import === undefined ? ["turns", ...idleNames(options)] : RULE_CHOICES),
};

/** Those of the options given that have no effect. */
export function idleOptions(command: string, options: Options, args: readonly string[]): OptionMention[] {
  const idle = [...(IDLE[command]?.(options, args) ?? []), ...idleFreedom(options)];
  return idle
    .filter((option) => options[option] !== undefined)
    .map((option) => ({ option, isOff: options[option] === false }));
}
