// `mastermind`: the rules, and the reading of clues. Each function's contract stands with its source.

import * as clue from "../clues/clue.ts";
import * as clueFile from "../clues/clue-file.ts";
import * as feedback from "../clues/feedback-reader.ts";
import * as code from "../game/code.ts";
import * as game from "../game/game.ts";
import * as notation from "../game/notation/code.ts";
import * as time from "../game/notation/time.ts";
import * as random from "../game/random.ts";
import * as rows from "../game/rows.ts";
import * as rules from "../game/rules.ts";
import * as scoring from "../game/score.ts";
import * as classic from "../words/en/classic.ts";
import { sayIn } from "../words/say.ts";
import type { Worded } from "../words/with-text.ts";
import { withText } from "../words/with-text.ts";
import { inEnglish } from "./english.ts";
import { OF_CLUES, OF_RULES } from "./tables.ts";

export type { ClueTextOptions } from "../clues/clue-file.ts";
export type { FoundRow } from "../clues/rows.ts";
export type { Board, Code, Color } from "../game/code.ts";
export { InputError } from "../game/errors.ts";
export type { KnownFeedback } from "../game/feedback/rule.ts";
export { type Game, type Outcome, outcome, turnsLeft } from "../game/game.ts";
export type { Message, MessagePart } from "../game/message.ts";
export { type Paint, paintsOf } from "../game/notation/colors.ts";
export { formatFeedback } from "../game/notation/feedback.ts";
export type { Random } from "../game/random.ts";
export type { Refusal } from "../game/refusals.ts";
export type { Clue, Row } from "../game/rows.ts";
export { presets, type RuleOptions, type Rules } from "../game/rules.ts";
export type { Feedback } from "../game/score.ts";
export type { FeedbackName } from "../game/variant.ts";
export { announceFeedback, greeting } from "../words/en/classic.ts";

export { numPerfectMatches, numWrongPlaceMatches, score } from "./scoring.ts";

export const makeRules = inEnglish(rules.makeRules, OF_RULES);
export const scoreOn = inEnglish(scoring.scoreOn, OF_RULES);
export const allCodes = inEnglish(code.allCodes, OF_RULES);
export const allGuesses = inEnglish(code.allGuesses, OF_RULES);
export const countCodes = inEnglish(code.countCodes, OF_RULES);
export const countGuesses = inEnglish(code.countGuesses, OF_RULES);
export const drawSecret = inEnglish(random.drawSecret, OF_RULES);
export const seededRandom = inEnglish(random.seededRandom, OF_RULES);
export const newGame = inEnglish(game.newGame, OF_RULES);
export const playGuess = inEnglish(game.playGuess, OF_RULES);
export const fits = inEnglish(rows.fits, OF_RULES);
export const formatCode = inEnglish(notation.formatCode, OF_RULES);
export const parseCode = inEnglish(notation.parseCode, OF_RULES);
export const parseSecret = inEnglish(notation.parseSecret, OF_RULES);
export const announceLoss = inEnglish(classic.announceLoss, OF_RULES);
export const announceWin = inEnglish(classic.announceWin, OF_RULES);
export const formatTime = inEnglish(time.formatTime, OF_RULES);
export const formatClue = inEnglish(clue.formatClue, OF_RULES);
export const parseFeedback = inEnglish(feedback.parseFeedback, OF_CLUES);
export const parseClue = inEnglish(clue.parseClue, OF_CLUES);
export const parseClues = inEnglish(clueFile.parseClues, OF_CLUES);

type WithNotes<Reading> = Omit<Reading, "notes"> & { readonly notes: readonly (clueFile.Note & Worded)[] };
export type ClueText = WithNotes<clueFile.ClueText>;
export type FoundClues = WithNotes<clueFile.FoundClues>;

function withNotes<Reading extends Pick<clueFile.ClueText, "notes">>(reading: Reading): WithNotes<Reading> {
  return { ...reading, notes: reading.notes.map((note) => withText(note, sayIn(OF_CLUES, note))) };
}

/** Reads clues with the rules as options, and says what was assumed. A riddle in sentences needs no options. */
export const readClues = inEnglish(
  (text: string, options?: Parameters<typeof clueFile.readClues>[1]): ClueText =>
    withNotes(clueFile.readClues(text, options)),
  OF_CLUES,
);

/** The same for a program that can ask: it gives each game of the text, and keeps the rows that it cannot read. */
export const findClues = inEnglish(
  (text: string, options?: clueFile.ClueTextOptions): FoundClues => withNotes(clueFile.findClues(text, options)),
  OF_CLUES,
);
