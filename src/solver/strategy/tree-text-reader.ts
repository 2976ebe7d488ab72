// Reads back the indented list that tree-text.ts writes.

import type { Code } from "../../game/code.ts";
import { InputError, locating, quote } from "../../game/errors.ts";
import { parseCode } from "../../game/notation/code.ts";
import { makeRules, type RuleOptions, type Rules } from "../../game/rules.ts";
import type { StrategyNode } from "./tally.ts";

interface OpenNode extends StrategyNode {
  readonly next: Record<string, OpenNode>;
}

/** A list that does not state its rules is read under `options`. */
export function readTreeText(text: string, options: RuleOptions): { rules: Rules; tree: StrategyNode } {
  const stated = /^#\s*rules:(.*)/im.exec(text)?.[1];
  const rules = stated === undefined ? makeRules(options) : locating("In the file's rules", () => rulesIn(stated));
  const path: { indent: number; node: OpenNode }[] = [];
  // Guesses recur, and a large tree has millions of lines.
  const guesses = new Map<string, Code>();
  const guessIn = (written: string): Code =>
    guesses.get(written) ?? (guesses.set(written, parseCode(rules, written)).get(written) as Code);
  let number = 0;
  for (const [, spaces = "", line = ""] of text.matchAll(/^([^\S\r\n]*)(.*)(?:\r\n|[\r\n]|$)/gm)) {
    number++;
    if (line === "" || line.startsWith("#")) continue;
    const indent = spaces.replaceAll("\t", "  ").length;
    locating(
      path.length > 0 ? `Line ${number}` : `This is not a strategy file, in JSON or as text. Line ${number}`,
      () => {
        const [entry = ""] = line.split("(");
        const [first = "", guess] = entry.split(":");
        if (path.length === 0) return void path.push({ indent, node: { guess: guessIn(entry), next: {} } });
        while (path.length > 0 && indent <= (path.at(-1)?.indent ?? 0)) path.pop();
        const parent = path.at(-1)?.node;
        if (!parent || guess === undefined)
          throw new InputError(
            "Each guess but the first is set in under the one before it, and follows its feedback, as in 1,0: 0 2 3 3.",
          );
        const key = first.replace(/\s/g, "").toUpperCase();
        if (key in parent.next) throw new InputError(`The feedback ${quote(key)} already has a guess.`);
        parent.next[key] = { guess: guessIn(guess), next: {} };
        path.push({ indent, node: parent.next[key] });
      },
    );
  }
  const tree = path[0]?.node;
  if (!tree) throw new InputError("This is not a strategy file: it has no guess.");
  return { rules, tree };
}

function rulesIn(json: string): Rules {
  try {
    return makeRules(JSON.parse(json));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError("They are not a JSON object of rules.");
  }
}
