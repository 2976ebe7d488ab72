import { outcome, turnsLeft } from "../../game/game.ts";
import { announceFeedback, announceLoss, announceWin, greeting } from "../../game/notation/announcements.ts";
import { formatCode } from "../../game/notation/code.ts";
import { counted } from "../../game/phrases.ts";
import { modeNotes, titleOf } from "../../session/describe.ts";
import { cluesOf, type Session } from "../../session/session.ts";
import { print, printError } from "../terminal/output.ts";

/** How a game is shown. */
export interface View {
  begin(session: Session): void;
  prompt(session: Session): string;
  afterGuess(session: Session): void;
  end(session: Session): void;
}

/** The classic lines, and nothing else on stdout. */
export const plainView: View = {
  begin(session) {
    const { rules } = session.game;
    const rows = cluesOf(session).flatMap((row) => [formatCode(rules, row.guess), announceFeedback(row)]);
    print(greeting(rules), ...(session.given.length > 0 ? modeNotes(session) : []), ...rows);
    if (process.stderr.isTTY && (session.mode !== "standard" || session.hard || rows.length > 0)) {
      printError(
        [`${titleOf(session)}: ${counted(turnsLeft(session.game), "turn")} left.`, ...modeNotes(session)].join(" "),
      );
    }
  },
  prompt: () => "",
  afterGuess: ({ game }) => print(...game.rows.slice(-1).map(announceFeedback)),
  end({ game, seconds }) {
    print(outcome(game) === "won" ? announceWin(game.rows.length, seconds) : announceLoss(game.rules, game.secret));
  },
};
