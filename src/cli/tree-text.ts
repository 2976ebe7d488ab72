// A strategy for a person to read: as an indented list, or as a graph for Graphviz. Both come a node at a time.

import { at, isEqual } from "../game/lists.ts";
import { colorLabel, formatCode } from "../game/notation/code.ts";
import { paintsOf } from "../game/notation/colors.ts";
import { optionsOf, presets, type Rules } from "../game/rules.ts";
import { feedbackRuleOf } from "../game/variant.ts";
import { feedbackKeys, guessAt, type PackedTree } from "../solver/strategy/packed-tree.ts";
import { counted } from "../words/en/grammar.ts";

interface Visit {
  readonly node: number;
  readonly parent: number;
  /** 1 for the first guess. */
  readonly depth: number;
}

/** Each node before its children. */
function* nodesOf(tree: PackedTree, deepest: number): Generator<Visit> {
  const stack = [{ node: 0, parent: -1, depth: 1 }];
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    yield visit;
    const { node, depth } = visit;
    for (let child = depth < deepest ? at(tree.childCounts, node) - 1 : -1; child >= 0; child--)
      stack.push({ node: at(tree.firstChildren, node) + child, parent: node, depth: depth + 1 });
  }
}

const PROBE = "A probe is a guess that is not one of those codes.";

function describeNode({ sizes, firstChildren, childCounts }: PackedTree, node: number): string {
  const first = at(firstChildren, node);
  const later = sizes.subarray(first, first + at(childCounts, node));
  const canWin = later.reduce((total, size) => total + size, 0) < at(sizes, node);
  return counted(at(sizes, node), "code") + (canWin ? "" : ", probe");
}

function describeKeys(rules: Rules): string {
  const { hasWhites, hasMarks } = feedbackRuleOf(rules);
  return hasMarks ? "B, W or . by slot" : hasWhites ? "black,white" : "blacks";
}

export function* treeAsText(rules: Rules, tree: PackedTree, deepest = Number.POSITIVE_INFINITY): Generator<string> {
  const keys = feedbackKeys(tree);
  yield `# Each line is a feedback (${describeKeys(rules)}), the guess to play after it, and the codes left before that guess.\n# ${PROBE}\n`;
  if (!isEqual(rules, presets.classic)) yield `# Rules: ${JSON.stringify(optionsOf(rules))}\n`;
  for (const { node, depth } of nodesOf(tree, deepest)) {
    const feedback = depth > 1 ? `${"  ".repeat(depth - 1)}${keys[at(tree.feedbacks, node)]}: ` : "";
    yield `${feedback}${formatCode(rules, guessAt(tree, node))}  (${describeNode(tree, node)})\n`;
  }
}

/** More levels than this no longer fit a page. */
export const DOT_DEPTH = 2;

/** Left to right, since a node has many children. A feedback is in its node, where no edge can cross it. */
export function* treeAsDot(rules: Rules, tree: PackedTree, deepest = DOT_DEPTH): Generator<string> {
  const keys = feedbackKeys(tree);
  const paints = paintsOf(rules.names);
  const pegOf = (color: number): string => {
    const { fill, dark } = paints[color] ?? { fill: [255, 255, 255], dark: false };
    const hex = fill.map((channel) => channel.toString(16).padStart(2, "0")).join("");
    // A label is letters, digits or pictures, none of which is markup.
    return `<td bgcolor="#${hex}" width="22"><font color="${dark ? "white" : "black"}">${colorLabel(rules, color)}</font></td>`;
  };
  yield `digraph strategy {
  graph [rankdir=LR, ordering=out, splines=line, nodesep=0.06, ranksep=1, fontname=Helvetica, labelloc=t,
    label="Feedback (${describeKeys(rules)}), the guess to play after it, and the codes left.\\n${PROBE}"];
  node [shape=plain, fontname=Helvetica, fontsize=12];
  edge [arrowhead=none, color=gray60, tailport=e, headport=w];\n`;
  for (const { node, parent, depth } of nodesOf(tree, deepest)) {
    const feedback = depth > 1 ? `<td><b>${keys[at(tree.feedbacks, node)]}</b></td>` : "";
    const cells = `${feedback}${guessAt(tree, node).map(pegOf).join("")}<td width="110" align="left">${describeNode(tree, node)}</td>`;
    yield `  n${node} [label=<<table border="1" color="gray80" cellborder="0" style="rounded"><tr>${cells}</tr></table>>];\n`;
    if (depth > 1) yield `  n${parent} -> n${node};\n`;
  }
  yield "}\n";
}
