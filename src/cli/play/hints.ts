import type { Fact } from "../../coach/facts.ts";
import { hintStep } from "../../coach/hint-steps.ts";
import { hintsThisTurn, type Session } from "../../session/session.ts";
import { interruptible } from "../process.ts";
import { drawKeys } from "../terminal/board.ts";
import { print, prose } from "../terminal/output.ts";
import { drawBars } from "../terminal/reports.ts";

const MOST_BARS = 14;

/** Prints the next step of help, and returns the facts that it told. */
export function giveHint(session: Session, told: readonly Fact[]): readonly Fact[] {
  const { game, given, hard } = session;
  const request = { rules: game.rules, given, rows: game.rows, hard, step: hintsThisTurn(session), told };
  const { text, advice, facts = [], isLast } = interruptible(() => hintStep(request));
  print(prose(`Hint: ${text}${isLast ? "" : " Type hint again for more."}`));
  if (advice && advice.groups.length > 1) {
    const bars = advice.groups
      .slice(0, MOST_BARS)
      .map((group) => [drawKeys(game.rules.pegs, group), group.size] as const);
    print(
      `Codes left after ${advice.groups.length > MOST_BARS ? "the likeliest feedbacks" : "each feedback"}:`,
      ...drawBars(bars),
    );
  }
  return facts;
}
