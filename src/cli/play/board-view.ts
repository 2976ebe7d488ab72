import { outcome, turnsLeft } from "../../game/game.ts";
import { formatTime } from "../../game/notation/announcements.ts";
import { nameCode } from "../../game/notation/code.ts";
import { counted } from "../../game/phrases.ts";
import { describeBoard, modeNotes, titleOf } from "../../session/describe.ts";
import { cluesOf, isOver, type Session } from "../../session/session.ts";
import { drawBoard, drawCode, drawKeyLegend, drawLegend } from "../terminal/board.ts";
import { print, prose } from "../terminal/output.ts";
import { styled } from "../terminal/paint.ts";
import { howToType } from "./help.ts";
import type { View } from "./view.ts";

function showBoard(session: Session): void {
  const { game } = session;
  const rows = cluesOf(session);
  print("", ...(rows.length > 0 ? [drawBoard(game.rules, rows)] : []));
  if (!isOver(session)) print(drawLegend(game.rules), `${counted(turnsLeft(game), "turn")} left.`);
}

export const boardView: View = {
  begin(session) {
    const { rules } = session.game;
    print(
      styled("bold", prose(`Mastermind: ${titleOf(session)}`)),
      prose([`Break the secret code: ${describeBoard(rules)}.`, ...modeNotes(session)].join(" ")),
      prose(`${howToType(rules)} You can also type hint, help or quit.`),
      drawKeyLegend(),
    );
    showBoard(session);
  },
  prompt: (session) => `Guess ${cluesOf(session).length + 1}> `,
  afterGuess: showBoard,
  end({ game, seconds }) {
    const { rules, secret, rows } = game;
    if (outcome(game) === "won")
      print(styled("bold", `You won in ${counted(rows.length, "turn")} and ${formatTime(seconds)}!`));
    else
      print(
        `${styled("bold", "Out of turns.")} The secret was:`,
        drawCode(rules, secret),
        prose(nameCode(rules, secret)),
      );
  },
};
