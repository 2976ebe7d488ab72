import type { Code } from "../game/code.ts";
import { outcome } from "../game/game.ts";
import { drawSecret, seededRandom } from "../game/random.ts";
import { presets } from "../game/rules.ts";
import { checkDate } from "./calendar.ts";
import type { Session } from "./session.ts";

/** The same for everyone, in every release. */
export function dailySecret(date: string): Code {
  checkDate(date);
  return drawSecret(presets.classic, seededRandom(`daily ${date}`));
}

/** A result as key pegs alone, which gives away no guess. A bulb marks each row played after a hint. */
export function shareText({ game, date, hard, hints, replay, early }: Session): string {
  const { pegs, turns } = game.rules;
  const remark = replay ? " (replay)" : early ? " (early)" : "";
  const result = `${outcome(game) === "won" ? game.rows.length : "X"}/${turns}${hard ? " hard" : ""}${remark}`;
  const rows = game.rows.map(
    ({ black, white }, row) =>
      "⚫".repeat(black) +
      "⚪".repeat(white ?? 0) +
      "➖".repeat(pegs - black - (white ?? 0)) +
      (hints.includes(row) ? " 💡" : ""),
  );
  return [`Mastermind ${date} ${result}`, ...rows].join("\n");
}
