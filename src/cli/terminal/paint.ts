import { styleText } from "node:util";
import type { Color } from "../../game/code.ts";
import { at } from "../../game/lists.ts";
import { paintsOf } from "../../game/notation/colors.ts";
import type { Rules } from "../../game/rules.ts";
import { isBlank } from "../../game/variant.ts";

export function hasColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export function styled(style: "bold" | "dim", text: string): string {
  return hasColor() ? styleText(style, text, { validateStream: false }) : text;
}

/** `styleText` has only sixteen colors, and a board may have twenty. */
export function painted(text: string, fill: readonly number[], ink: "black" | "white"): string {
  if (!hasColor()) return text;
  const isTrueColor = /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? "");
  const background = isTrueColor ? `2;${fill.join(";")}` : `5;${nearestOf256(fill)}`;
  return `\x1b[48;${background};38;5;${ink === "black" ? 16 : 231}m${text}\x1b[0m`;
}

export function paintedAs(rules: Rules, color: Color, text: string): string {
  if (isBlank(rules, color)) return text;
  const { fill, dark } = at(paintsOf(rules.names), color);
  return painted(text, fill, dark ? "white" : "black");
}

/** In the 256-color palette, a cube of six levels a channel starts at 16. */
function nearestOf256(fill: readonly number[]): number {
  const level = (channel: number): number => (channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40)));
  return 16 + fill.reduce((index, channel) => index * 6 + level(channel), 0);
}
