// Reads a strategy from its JSON, or from the indented list that `strategy --format text` writes.
import { JSONParser, TokenType } from "@streamparser/json";

import type { Code } from "../../game/code.ts";
import { InputError, locating, quote } from "../../game/errors.ts";
import { parseCode } from "../../game/notation/code.ts";
import { makeRules, type RuleOptions, type Rules } from "../../game/rules.ts";
import type { StrategyNode } from "./tally.ts";
import { checkedFile, DEEPEST, type StrategyFile, strategyFile, TOO_DEEP } from "./verify.ts";

/** `options` are the rules of a list that does not state its own. */
export function parseStrategyFile(text: string, options: RuleOptions = {}): StrategyFile {
  if (/^\s*[{[]/.test(text)) return checkedFile(readJson(text));
  const { rules, tree } = readTreeText(text, options);
  return checkedFile(strategyFile(rules, tree));
}

/** Not `JSON.parse`, since a thread cannot be ended while that runs, and a large file takes it seconds. */
function readJson(text: string): unknown {
  let json: unknown;
  let depth = 0;
  const parser = new JSONParser({ paths: ["$"] });
  parser.onValue = ({ value }) => {
    json = value;
  };
  // A file of nothing but brackets would use up the memory.
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > 2 * DEEPEST + 2) throw new InputError(TOO_DEEP);
  };
  try {
    parser.write(text);
  } catch (error) {
    if (error instanceof InputError) throw error;
    json = undefined;
  }
  if (json === undefined) throw new InputError("This is not a strategy file: it is not JSON, or it is cut short.");
  return json;
}

interface OpenNode extends StrategyNode {
  readonly next: Record<string, OpenNode>;
}

function readTreeText(text: string, options: RuleOptions): { rules: Rules; tree: StrategyNode } {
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
