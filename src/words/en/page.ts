// The labels of the page as a game is played.

import type { Code, Color } from "../../game/code.ts";
import type { KnownFeedback } from "../../game/feedback/rule.ts";
import { capitalized } from "../../game/letter-case.ts";
import { formatTime } from "../../game/notation/time.ts";
import type { Rules } from "../../game/rules.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import type { HelperRow } from "../../session/flow/state.ts";
import type { Match } from "../../session/match.ts";
import { seatsOf } from "../../session/match.ts";
import { colorName } from "./colors.ts";
import { counted, plural } from "./grammar.ts";
import { player } from "./play.ts";
import { feedbackInWords, nameCode } from "./rules.ts";

export const page = {
  menu: {
    presets: "Start a game",
    title: "Menu",
    daily: "Daily",
    dailyDone: "done today",
    dailyOpen: "not yet done",
    games: "More games",
    howTo: "How to play",
    statistics: "Statistics",
    theme: "Switch theme",
    preset: (rules: Rules): string =>
      `${rules.pegs} pegs · ${rules.colors} colors${rules.repeats ? "" : " · no repeats"}${feedbackRuleOf(rules).hasMarks ? " · keys by slot" : ""}`,
  },

  notices: {
    dismiss: "Dismiss",
    cancel: "Cancel",
    notLoaded: "Part of the page could not be loaded; check the connection and reload.",
    cancelled: "Cancelled.",
    unexpected: "Something went wrong that the page did not expect; please try again.",
    badAddress: (reason: string): string => `The address could not be followed. ${reason}`,
    close: "Close",
  },

  result: {
    copied: "Copied to the clipboard:",
    copyByHand: "Copy this by hand:",
    inReview: "The game in review",
    primer: "Click a row's key pegs to see how it was scored, peg by peg.",
    lost: "Out of turns",
    secretWas: "The secret was",
    back: "Back to your game",
    next: "Next game",
    again: "New game",
    share: "Share",
    review: "Review",
    won: (match: Match | undefined): string => `${match ? player(seatsOf(match).breaker) : "You"} won`,
    wonIn: (turns: number, seconds: number): string => `in ${counted(turns, "turn")} and ${formatTime(seconds)}`,
  },

  board: {
    title: "Board",
    hidden: "The secret, hidden",
    secret: (rules: Rules, secret: Code): string => `The secret: ${nameCode(rules, secret)}`,
    row: (rules: Rules, guess: Code, number: number, does?: "copy" | "edit" | "review"): string =>
      `${does ? `${capitalized(does)} ` : ""}row ${number}: ${nameCode(rules, guess)}`,
    score: (rules: Rules, row: HelperRow, number: number): string =>
      `Row ${number} scored ${feedbackInWords(rules, row)}${row.was ? `, corrected from ${feedbackInWords(rules, row.was)}` : ""}`,
    picks: { copy: "Copy this row", edit: "Edit this row", review: "Review this row" },
    slot: (rules: Rules, slot: number, color: Color | null, isHeld: boolean): string =>
      `Slot ${slot + 1}: ${color === null ? "empty" : colorName(rules, color)}${isHeld ? ", held" : ""}`,
    keyOfSlot: (slot: number, key: "black" | "white" | null): string => `Slot ${slot + 1}, ${key ?? "no"} key peg: `,
    keys: (rules: Rules, feedback: KnownFeedback): string => {
      const { black, white, marks } = feedback;
      if (black === 0 && white === 0) return "No key pegs: none of these colors is in the code.";
      const placed = `${counted(black, "peg is", "pegs are")} the right color in the right slot.`;
      const misplaced = `${counted(white ?? 0, "peg is", "pegs are")} the right color in a wrong slot.`;
      return [
        marks && `${capitalized(feedbackInWords(rules, feedback))}.`,
        (black > 0 || white === null) && placed,
        white && misplaced,
      ]
        .filter(Boolean)
        .join(" ");
    },
    game: "Game",
    black: "Right color, right slot",
    white: "Right color, wrong slot",
    other: "Anything else",
    keyPegs: "Key pegs",
    time: "time",
    breaker: (match: Match): string => `: ${player(seatsOf(match).breaker)} guesses`,
    turnsLeft: (left: number): string => `${plural(left, "turn")} left`,
  },

  tray: {
    title: "Controls",
    erase: "Erase",
    color: (name: string, mark: string, isCrossed: boolean): string =>
      `${name}, ${mark}${isCrossed ? ", crossed off" : ""}`,
    submit: "Submit",
    hold: "Hold",
    notes: "Notes",
    hint: "Hint",
    gotIt: "Got it",
    guides: { hold: "Tap pegs in your row to keep them for the next.", notes: "Tap Notes again to go on playing." },
    primer: "Click, drag or type the pegs, then press [Enter]. If you get stuck, Hint helps a step at a time.",
  },
};
