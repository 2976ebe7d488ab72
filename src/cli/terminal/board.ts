import type { CoachRemark } from "../../coach/remarks.ts";
import type { Code, Color } from "../../game/code.ts";
import type { KnownFeedback, White } from "../../game/feedback/rule.ts";
import { at, range } from "../../game/lists.ts";
import type { Message, PegsMention } from "../../game/message.ts";
import { formatMessage } from "../../game/message.ts";
import { colorLabel } from "../../game/notation/code.ts";
import { BLANK } from "../../game/notation/colors.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import type { VariantOptions } from "../../game/variant.ts";
import { codeSetOf, feedbackRuleOf } from "../../game/variant.ts";
import { words } from "../../words/index.ts";
import { flow, screenWidth, unbroken, visibleLength } from "./output.ts";
import { hasColor, painted, paintedAs, styled } from "./paint.ts";

/** A mid gray, on which black and white key pegs both show, whatever the terminal's own colors. */
const KEY_TRAY = [135, 135, 135];

/** By margin, each color's peg. A hint may list millions of codes, so these are drawn once. */
const drawnPegs = new WeakMap<Rules, Map<string, string[]>>();

export function drawCode(rules: Rules, code: Code, margin = hasColor() ? " " : ""): string {
  const byMargin = drawnPegs.get(rules) ?? new Map<string, string[]>();
  const pegs = byMargin.get(margin) ?? drawPegs(rules, margin);
  drawnPegs.set(rules, byMargin.set(margin, pegs));
  return code.map((color) => pegs[color]).join(" ");
}

function drawPegs(rules: Rules, margin: string): string[] {
  const width = Math.max(...rules.labels.map(visibleLength));
  return [...rules.labels, BLANK.label].map((label, color) =>
    paintedAs(rules, color, margin + " ".repeat(width - visibleLength(label)) + label + margin),
  );
}

/** A sentence for `prose`, with its colors painted as their pegs are. If it calls any color by name, it calls all so. */
export function drawMessage(rules: Rules, parts: Message): string {
  const usesNames = parts.some((part) => typeof part === "object" && "pegs" in part && part.isName);
  const draw = ({ pegs, isName, text }: PegsMention): string => {
    const nameOf = (color: Color): string =>
      isName ? text : usesNames ? words.rules.colorName(rules, color) : colorLabel(rules, color);
    const drawn = pegs.map((color) => paintedAs(rules, color, nameOf(color))).join(" ");
    return usesNames ? drawn : unbroken(drawn);
  };
  return formatMessage(parts.map((part) => (typeof part === "object" && "pegs" in part ? draw(part) : part)));
}

/** "●○··": black first, then white, so that the order says nothing of slots. Key pegs that go by slot are "B.W.". */
export function drawKeys(pegs: number, { black, white, marks: bySlot }: KnownFeedback, gap = ""): string {
  if (bySlot) return [...bySlot].map((mark) => painted(mark, KEY_TRAY, mark === "W" ? "white" : "black")).join("");
  const marks = (mark: string, count: number): string => (mark + gap).repeat(count);
  const rest = marks(white === null ? "?" : "·", pegs - black - (white ?? 0));
  return (
    painted(gap + marks("●", black), KEY_TRAY, "black") +
    painted(marks("○", white ?? 0), KEY_TRAY, "white") +
    painted(rest, KEY_TRAY, "black")
  );
}

/** The rows in a frame, in the roomiest layout that fits the screen. `transcript.ts` reads it back. */
export function drawBoard(rules: Rules, rows: readonly Clue[]): string {
  const count = (keys: number | null): string => String(keys ?? "?").padStart(2);
  const layouts = [
    (row: Clue, number: string) => [
      ` ${number} `,
      ` ${drawCode(rules, row.guess, " ")} `,
      ` ${drawKeys(rules.pegs, row, " ")} `,
    ],
    (row: Clue, number: string) => [
      ` ${number} `,
      ` ${drawCode(rules, row.guess, "")} `,
      ` ${drawKeys(rules.pegs, row)} `,
    ],
    (row: Clue, number: string) => [
      number,
      drawCode(rules, row.guess, ""),
      `${count(row.black)}● ${count(row.white)}○`,
    ],
  ];
  const numberOf = (index: number): string => String(index + 1).padStart(2);
  const grids = feedbackRuleOf(rules).hasMarks
    ? [" ", ""].map((margin) => rows.flatMap((row, index) => markedLines(rules, row, numberOf(index), margin)))
    : layouts.map((layout) => rows.map((row, index) => layout(row, numberOf(index))));
  const grid =
    grids.find(([columns = []]) => visibleLength(`│${columns.join("│")}│`) <= screenWidth()) ??
    at(grids, grids.length - 1);
  const rule = (left: string, middle: string, right: string): string =>
    styled(
      "dim",
      left +
        at(grid, 0)
          .map((column) => "─".repeat(visibleLength(column)))
          .join(middle) +
        right,
    );
  const bar = styled("dim", "│");
  return [rule("╭", "┬", "╮"), ...grid.map((columns) => bar + columns.join(bar) + bar), rule("╰", "┴", "╯")].join("\n");
}

/** A row's pegs, and under them their key pegs. */
function markedLines(rules: Rules, { guess, marks = "" }: Clue, number: string, margin: string): string[][] {
  const width = visibleLength(drawCode(rules, [0], ""));
  const keys = [...marks].map((mark) => {
    const key = { B: "●", W: "○" }[mark] ?? "·";
    return painted(margin + key.padStart(width) + margin, KEY_TRAY, mark === "W" ? "white" : "black");
  });
  const lines = [
    [number, drawCode(rules, guess, margin)],
    ["  ", keys.join(" ")],
  ];
  return lines.map((columns) => columns.map((column) => margin + column + margin));
}

export function drawLegend(rules: Rules): string {
  return flow(
    range(codeSetOf(rules, "guesses").colors).map(
      (color) => `${drawCode(rules, [color])} ${words.rules.colorName(rules, color)}`,
    ),
    "  ",
  );
}

export function drawKeyLegend(rules: VariantOptions, namesDot = false): string {
  const key = (black: number, white: White): string => drawKeys(1, { black, white }, hasColor() ? " " : "");
  const other = feedbackRuleOf(rules).hasWhites
    ? `${key(0, 1)} ${words.terminal.reports.white}`
    : `${key(0, null)} ${words.terminal.reports.other}`;
  return flow(
    [
      `${key(1, 0)} ${words.terminal.reports.black}`,
      other,
      ...(namesDot && feedbackRuleOf(rules).hasWhites ? [`${key(0, 0)} ${words.terminal.reports.none}`] : []),
    ],
    "  ",
  );
}

export function drawSays(rules: Rules, says: readonly CoachRemark[]): string {
  return drawMessage(rules, words.coach.say(rules, says));
}
