import type { Code } from "../game/code.ts";
import { drawSecret, seededRandom } from "../game/random.ts";
import { presets } from "../game/rules.ts";
import { checkDate } from "./calendar.ts";
import type { Session } from "./session.ts";

/** The same for everyone, in every release. */
export function dailySecret(date: string): Code {
  checkDate(date);
  return drawSecret(presets.classic, seededRandom(`daily ${date}`));
}

/** Each row as key pegs alone, which give away no guess. A bulb marks each row played after a hint. */
export function keyPegLines({ rules, rows }: Session["game"], hints: Session["hints"]): string[] {
  return rows.map(
    ({ black, white }, row) =>
      "⚫".repeat(black) +
      "⚪".repeat(white ?? 0) +
      "➖".repeat(rules.pegs - black - (white ?? 0)) +
      (hints.includes(row) ? " 💡" : ""),
  );
}
