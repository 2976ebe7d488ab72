import { range } from "../../game/lists.ts";
import { formatCode, initialsOf } from "../../game/notation/code.ts";
import { listed } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import { drawLegend } from "../terminal/board.ts";
import { prose } from "../terminal/output.ts";

export function howToType(rules: Rules): string {
  const example = range(rules.pegs).map((slot) => slot % rules.colors);
  const initials = initialsOf(rules);
  const ways = [
    `labels (${formatCode(rules, example)})`,
    "names",
    ...(initials ? [`initials (${example.map((color) => initials[color]).join("")})`] : []),
  ];
  return `Type a guess as ${listed(ways, "or")}.`;
}

export function helpLines(rules: Rules): string[] {
  return [
    prose(howToType(rules)),
    drawLegend(rules),
    prose(
      "A perfect match (black) is a right color in the right slot. An imperfect match (white) is a right color in a wrong slot. No peg counts twice.",
    ),
    "  hint  a little help; type it again for more",
    "  help  this text",
    "  quit  stop playing",
  ];
}
