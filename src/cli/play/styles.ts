// How a game is shown: as the classic game's plain lines, or as a drawn board.

import type { HintStep } from "../../coach/hint-steps.ts";
import { outcome, turnsLeft } from "../../game/game.ts";
import { isEqual, range } from "../../game/lists.ts";
import { joinMessages, message } from "../../game/message.ts";
import {
  announceFeedback,
  announceLoss,
  announceWin,
  formatTime,
  greeting,
} from "../../game/notation/announcements.ts";
import { formatCode, initialsOf, nameCode } from "../../game/notation/code.ts";
import { BLANK } from "../../game/notation/colors.ts";
import { counted, listed } from "../../game/phrases.ts";
import { ruleSentences } from "../../game/rule-words.ts";
import type { Rules } from "../../game/rules.ts";
import { presets } from "../../game/rules.ts";
import { feedbackRuleOf, secretColors } from "../../game/variant.ts";
import type { GameView, Session, SessionEvent, View, VisibleSession } from "../../session/index.ts";
import { cluesOf, standingOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { drawBoard, drawCode, drawKeyLegend, drawLegend, drawMessage } from "../terminal/board.ts";
import { print, printError, prose } from "../terminal/output.ts";
import { styled } from "../terminal/paint.ts";
import { drawSplit, drawSteps } from "../terminal/reports.ts";

export interface Style {
  begin(session: VisibleSession): void;
  /** All the rows, where some were played elsewhere. */
  showRows(session: VisibleSession): void;
  prompt(session: VisibleSession): string;
  afterGuess(session: VisibleSession): void;
  end(session: Session): void;
}

/** On a terminal, any game but the classic one is drawn, unless `board` says otherwise. */
export function styleFor({ rules, game, setter }: View, board: boolean | undefined): Style {
  const isClassic =
    isEqual(rules, presets.classic) && !(setter ?? game?.session)?.hard && game?.session.mode !== "adversary";
  return (board ?? (process.stdout.isTTY === true && !isClassic)) ? boardStyle : plainStyle;
}

export function showEvent(style: Style, event: SessionEvent, { session, finished }: GameView): void {
  if (event.type === "opened") style.begin(session);
  else if (event.type === "superseded") style.showRows(session);
  else if (event.type === "row") style.afterGuess(session);
  else if (event.type === "hint") {
    showHint(session.game.rules, event.hint);
    // The plain game has never shown a key peg.
    if (style === plainStyle && session.hints.length === 1) print(prose(keyPegsInWords(session.game.rules)));
  } else if (event.type === "finished" && finished) {
    style.end(finished);
    const match = standingOf(session);
    if (match) print(prose(words.play.standingInWords(match)));
  }
}

/** The classic lines, and nothing else on stdout. */
export const plainStyle: Style = {
  begin(session) {
    print(greeting(session.game.rules), ...(session.given.length > 0 ? words.play.modeNotes(session) : []));
    this.showRows(session);
    if (process.stderr.isTTY && (session.mode !== "standard" || session.hard || session.game.rows.length > 0))
      printError(
        [
          `${words.play.titleOf(session)}: ${counted(turnsLeft(session.game), "turn")} left.`,
          ...words.play.modeNotes(session),
        ].join(" "),
      );
  },
  showRows: (session) =>
    print(...cluesOf(session).flatMap((row) => [formatCode(session.game.rules, row.guess), announceFeedback(row)])),
  prompt: () => "",
  afterGuess: ({ game }) => print(...game.rows.slice(-1).map(announceFeedback)),
  end({ game, seconds }) {
    print(outcome(game) === "won" ? announceWin(game.rows.length, seconds) : announceLoss(game.rules, game.secret));
  },
};

const boardStyle: Style = {
  begin(session) {
    const { rules } = session.game;
    print(
      styled("bold", prose(`Mastermind: ${words.play.titleOf(session)}`)),
      prose(
        [
          `Break the secret code: ${words.play.describeBoard(rules)}.`,
          ...ruleSentences(rules),
          ...words.play.modeNotes(session),
        ].join(" "),
      ),
      prose(`${howToType(rules)} You can also type hint, best, help or quit.`),
      drawKeyLegend(rules),
    );
    showBoard(session);
  },
  showRows: showBoard,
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

function showBoard(session: VisibleSession): void {
  const { game } = session;
  const rows = cluesOf(session);
  print("", ...(rows.length > 0 ? [drawBoard(game.rules, rows)] : []));
  if (outcome(game) === "playing") print(drawLegend(game.rules), `${counted(turnsLeft(game), "turn")} left.`);
}

function keyPegsInWords(rules: Rules): string {
  const whites = feedbackRuleOf(rules).hasWhites ? ", and a white one for each imperfect match" : "";
  return `A row is one guess. It earns a black key peg for each perfect match${whites}.`;
}

const MOST_BARS = 14;

function showHint(rules: Rules, { parts, rows, steps = [], advice, isLast }: HintStep): void {
  const next = rows ? "Type hint again for the argument." : isLast ? "Type best for the best guess." : "";
  const only = steps.length === 1 && !steps[0]?.steps ? steps[0] : undefined;
  const lead = drawMessage(rules, joinMessages([["Hint:"], parts, only?.parts ?? [], message`${next}`]));
  print(prose(lead), ...(only ? [] : drawSteps(rules, steps)));
  if (advice) print(...drawSplit(rules, advice.groups, MOST_BARS));
}

function howToType(rules: Rules): string {
  const example = range(rules.pegs).map(
    (slot) => (slot + (rules.leadingZero === false ? 1 : 0)) % (rules.repeats ? rules.colors : secretColors(rules)),
  );
  const initials = initialsOf(rules);
  const ways = [
    `labels (${formatCode(rules, example)})`,
    "names",
    ...(initials ? [`initials (${example.map((color) => initials[color] ?? BLANK.label).join("")})`] : []),
  ];
  return `Type a guess as ${listed(ways, "or")}.`;
}

export function helpLines(rules: Rules): string[] {
  const imperfect = "An imperfect match (white) is a right color in a wrong slot. No peg counts twice.";
  const matches = [
    "A perfect match (black) is a right color in the right slot.",
    ...(feedbackRuleOf(rules).hasWhites ? [imperfect] : []),
  ];
  return [
    prose(howToType(rules)),
    drawLegend(rules),
    prose([...matches, ...ruleSentences(rules)].join(" ")),
    "  hint  where to look; type it again for the argument, and again for more",
    "  best  the best guess, which late in a game is the secret",
    "  help  this text",
    "  quit  stop playing",
  ];
}
