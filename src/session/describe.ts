import type { Proposal } from "../coach/propose.ts";
import type { Board } from "../game/code.ts";
import { outcome } from "../game/game.ts";
import { isEqual } from "../game/lists.ts";
import { type Message, message } from "../game/message.ts";
import { formatTime } from "../game/notation/announcements.ts";
import { describeLabels, mentionCode, nameCode, namesAside } from "../game/notation/code.ts";
import { feedbackInWords } from "../game/notation/feedback.ts";
import { capitalized, counted } from "../game/phrases.ts";
import type { Level } from "../game/presets.ts";
import { PRESETS, type PresetName } from "../game/presets.ts";
import { type Clue, isWin } from "../game/rows.ts";
import { rulesInTerms, termsOf } from "../game/rule-words.ts";
import type { Rules } from "../game/rules.ts";
import { basePresetOf } from "../game/rules.ts";
import { variantOf } from "../game/variant.ts";
import type { HelperStatus } from "./flow/helper.ts";
import type { HelperPosition } from "./flow/state.ts";
import { afterGame, seatsOf, standingInWords } from "./match.ts";
import type { Mode, Session, VisibleSession } from "./session.ts";
import { cluesOf } from "./session.ts";

export function presetTitle(preset: PresetName): string {
  return capitalized(preset.replaceAll("-", " "));
}

/** "4 pegs, 6 colors, repeats allowed". */
export function describeBoard(board: Board): string {
  return `${counted(board.pegs, "peg")}, ${board.colors} colors, ${rulesInTerms(board)}`;
}

/** "Classic", "Rainbow, blacks only, puzzle", "5×7, 12 turns, hard mode". */
export function describeGame({ game: { rules }, mode, hard, given }: VisibleSession): string {
  const base = basePresetOf(rules);
  const preset = base && (given.length > 0 || PRESETS[base].turns === rules.turns) ? base : undefined;
  const terms = termsOf(rules).filter((term) => !preset || !termsOf(PRESETS[preset]).includes(term));
  const custom = `${rules.pegs}×${rules.colors}${rules.repeats ? "" : " without repeats"}${given.length > 0 ? "" : `, ${counted(rules.turns, "turn")}`}`;
  return [preset ? presetTitle(preset) : custom, ...terms, mode !== "standard" && mode, hard && "hard mode"]
    .filter(Boolean)
    .join(", ");
}

/** The same for one game, with a puzzle's level. */
export function nameOf(session: VisibleSession): string {
  return session.level && session.mode === "puzzle"
    ? `${describeGame(session)} (${session.level})`
    : describeGame(session);
}

/** The same, with a daily's date, and a word if it is a replay. */
export function titleOf(session: VisibleSession): string {
  return [nameOf(session), session.mode === "daily" && session.date, session.replay && "(replay)"]
    .filter(Boolean)
    .join(" ");
}

const MODE_NOTES: Partial<Record<Mode, string>> = {
  daily: "Everyone has the same code on this date, and your first attempt counts.",
  puzzle: "Exactly one code fits the given rows. Work it out.",
  adversary: "The codemaker never commits: it gives the feedback that keeps the most codes alive, but it never lies.",
  challenge: "A friend chose this code for you.",
  practice: "The same code again, for practice.",
};

/** Why this attempt at a daily or a challenge counts for less than usual, if it does. */
export function attemptWarning({ mode, replay, early }: VisibleSession): string | undefined {
  if (replay) return `You have already played this ${mode}, so only that first attempt counts.`;
  return early ? "This daily was begun before its date, so it does not add to your streak." : undefined;
}

/** What sets this game apart from an ordinary one. */
export function modeNotes(session: VisibleSession): string[] {
  const { secrets, guesses } = variantOf(session.game.rules);
  return [
    !attemptWarning(session) && MODE_NOTES[session.mode],
    session.hard &&
      `Hard mode: each guess must fit all earlier rows${isEqual(secrets, guesses) ? "" : ", and be a code that the secret can be"}.`,
  ].filter((note) => typeof note === "string");
}

/** "won in 4 turns and 1:05, assisted". */
export function describeResult({ game, seconds, hints, replay }: VisibleSession): string {
  const result =
    outcome(game) === "won" ? `won in ${counted(game.rows.length, "turn")} and ${formatTime(seconds)}` : "lost";
  return [result, hints.length > 0 && "assisted", replay && "a replay that does not count"].filter(Boolean).join(", ");
}

export function describeRow(rules: Rules, row: Clue, number: number): string {
  return `Row ${number}: ${nameCode(rules, row.guess)}. ${capitalized(feedbackInWords(rules, row))}.`;
}

/** The game, its rules, and each row so far on a line of its own. */
export function openingInWords(session: VisibleSession): string {
  const { rules } = session.game;
  const heading = `${titleOf(session)}: ${describeBoard(rules)}, ${counted(rules.turns, "turn")}.`;
  const rows = cluesOf(session).map((row, index) => describeRow(rules, row, index + 1));
  return [[heading, ...modeNotes(session)].join(" "), ...rows].join("\n");
}

export function endingInWords({ game, seconds, match }: Session): string {
  const result =
    outcome(game) === "won"
      ? `${match ? seatsOf(match).breaker : "You"} won in ${counted(game.rows.length, "turn")} and ${formatTime(seconds)}.`
      : `Out of turns. The secret was ${nameCode(game.rules, game.secret)}.`;
  return match ? `${result} ${standingInWords(afterGame(match, game))}` : result;
}

export function supersededInWords(what: "game" | "board", isMoveRefused: boolean): string {
  const move = isMoveRefused ? ", and your last move here was not made" : "";
  return `This ${what} has moved on in another tab or window, so it is shown as it now stands${move}.`;
}

export function levelMissedInWords(wanted: Level, found: Level): string {
  return `No ${wanted} puzzle was found on this board, so this one is ${found}.`;
}

/** Refuses a code without quoting it. */
export function codeNeededInWords(rules: Rules): string {
  return `That is not a code: it needs ${counted(rules.pegs, "peg")}, each ${describeLabels(rules, "secrets")}${rules.repeats ? "" : ", with no repeats"}${rules.leadingZero === false ? `, and no ${rules.labels[0]} in slot 1` : ""}.`;
}

export function proposalMessage({ rules, rows }: HelperPosition, proposal: Proposal, status: HelperStatus): Message {
  if (!proposal.guess) return [proposal.diagnosis.text];
  if (status === "solved") return message`Solved in ${counted(rows.findIndex(isWin) + 1, "guess", "guesses")}.`;
  if (status === "outOfTurns") return message`${proposal.text} The turns have run out.`;
  const { text, remaining, guess } = proposal;
  return message`${text} ${remaining === 1 ? "It is" : "Play"} ${mentionCode(rules, guess)}${namesAside(rules, guess)}.`;
}
