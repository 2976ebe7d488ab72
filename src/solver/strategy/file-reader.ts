// Reads a strategy from its JSON, or from the indented list that `strategy --format text` writes.
import { JSONParser, TokenType } from "@streamparser/json";

import type { Code } from "../../game/code.ts";
import { InputError, locating } from "../../game/errors.ts";
import { parseCode } from "../../game/notation/code.ts";
import { makeRules, type RuleOptions, type Rules } from "../../game/rules.ts";
import type { StrategyNode } from "./tally.ts";
import { checkedFile, DEEPEST, type StrategyFile, strategyFile } from "./verify.ts";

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
    if (depth > 2 * DEEPEST + 2) throw new InputError({ kind: "tree-too-deep", most: DEEPEST });
  };
  try {
    parser.write(text);
  } catch (error) {
    if (error instanceof InputError) throw error;
    json = undefined;
  }
  if (json === undefined) throw new InputError({ kind: "strategy-not-json" });
  return json;
}

interface OpenNode extends StrategyNode {
  readonly next: Record<string, OpenNode>;
}

function readTreeText(text: string, options: RuleOptions): { rules: Rules; tree: StrategyNode } {
  const stated = /^#\s*rules:(.*)/im.exec(text)?.[1];
  const rules = stated === undefined ? makeRules(options) : locating({ kind: "file-rules" }, () => rulesIn(stated));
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
    locating({ kind: path.length > 0 ? "line" : "first-tree-line", number }, () => {
      const [entry = ""] = line.split("(");
      const [first = "", guess] = entry.split(":");
      if (path.length === 0) return void path.push({ indent, node: { guess: guessIn(entry), next: {} } });
      while (path.length > 0 && indent <= (path.at(-1)?.indent ?? 0)) path.pop();
      const parent = path.at(-1)?.node;
      if (!parent || guess === undefined) throw new InputError({ kind: "bad-indent" });
      const key = first.replace(/\s/g, "").toUpperCase();
      if (key in parent.next) throw new InputError({ kind: "feedback-twice", text: key });
      parent.next[key] = { guess: guessIn(guess), next: {} };
      path.push({ indent, node: parent.next[key] });
    });
  }
  const tree = path[0]?.node;
  if (!tree) throw new InputError({ kind: "strategy-empty" });
  return { rules, tree };
}

function rulesIn(json: string): Rules {
  try {
    return makeRules(JSON.parse(json));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError({ kind: "rules-not-json" });
  }
}
