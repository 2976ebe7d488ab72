// What goes into `step`, and what comes out of it beside the state. Rows count from 1, and slots from 0.

import type { MisScore } from "../../coach/corrections.ts";
import type { HintStep } from "../../coach/hint-steps.ts";
import type { Proposal } from "../../coach/propose.ts";
import type { Fact } from "../../coach/reasoning/facts.ts";
import type { Code, Color } from "../../game/code.ts";
import type { KnownFeedback, White } from "../../game/feedback/rule.ts";
import type { Message } from "../../game/message.ts";
import type { Refusal } from "../../game/refusals.ts";
import type { Clue } from "../../game/rows.ts";
import type { Choices } from "../choices.ts";
import type { Mark, NoteCell } from "../notes.ts";
import type { Session } from "../session.ts";
import type { SessionRemark } from "./remarks.ts";
import type { Answer, HelperPosition, HelperRow, Query, Revisioned, Saved, Setter, State, Time } from "./state.ts";

/** What a player does. */
export type PlayerAction = OpeningAction | DraftAction | PlayAction | HelperAction;

/** All that `step` takes. A `Runner` adds the time, and makes the replies itself. */
export type Action = (PlayerAction | ReplyAction) & {
  /** Without it, no time has passed since the last action. */
  readonly time?: Time;
  /** What a `load` effect asked for. */
  readonly stored?: Stored;
};

export type OpeningAction =
  /** A new game, or the attempt under way at a daily or a challenge. */
  | { readonly type: "start"; readonly choices?: Choices }
  /** The same for a link, without its "#". One whose game is under way leads back to it. */
  | { readonly type: "follow"; readonly link: string }
  /** The unfinished game under `key`, or else the latest. If there is none, it starts `otherwise`, or refuses. */
  | { readonly type: "resume"; readonly key?: string | undefined; readonly otherwise?: Choices }
  | { readonly type: "reopen"; readonly bookmark: Bookmark }
  /** The match's next game, or a new game like this one. */
  | { readonly type: "next" }
  /** A finished game's secret again, as practice, with its first `kept` guesses played. */
  | { readonly type: "practice"; readonly session: Session; readonly kept: number }
  /** More guesses at a game that has run out of turns. It stays lost, and these are not recorded. */
  | { readonly type: "playOn" }
  | { readonly type: "setChallenge"; readonly choices?: Choices }
  /** The helper saved under `key`, which starts with "helper", or else a new one. `hard` applies to either. */
  | { readonly type: "openHelper"; readonly key?: string; readonly choices?: Choices; readonly rows?: readonly Clue[] }
  | { readonly type: "resumeHelper" }
  /** Back to the game, from the setter or the helper. */
  | { readonly type: "back" }
  /** Ends it all, as the program does. What is unfinished stays saved, unless it is given up. */
  | { readonly type: "close"; readonly giveUp?: boolean };

export type DraftAction =
  | { readonly type: "pickColor"; readonly color: Color; readonly slot?: number }
  | { readonly type: "fillWithColor"; readonly color: Color }
  | { readonly type: "pickSlot"; readonly slot: number }
  | { readonly type: "moveCursor"; readonly by: 1 | -1 }
  | { readonly type: "erase"; readonly slot?: number }
  | { readonly type: "swap"; readonly from: number; readonly to: number }
  | { readonly type: "copyRow"; readonly row: number }
  | { readonly type: "fill"; readonly code: Code };

export type PlayAction =
  /** A code in any notation, or else the draft: as a guess, a secret, or the helper's row. With `queryRepeat`, a guess that has been played is refused once. */
  | { readonly type: "submit"; readonly code?: Code | string; readonly queryRepeat?: boolean }
  /** Ends the game as lost. */
  | { readonly type: "giveUp" }
  /** Takes back the last change to the draft or the notes, or to the helper's rows. */
  | { readonly type: "undo" }
  /** Where to look next, and then the argument. */
  | { readonly type: "hint" }
  | { readonly type: "bestGuess" }
  /** Marks one cell of the notes, or clears it. */
  | ({ readonly type: "mark"; readonly mark: Mark } & NoteCell)
  /** Adds facts to the notes, such as a step's. Null clears the notes. */
  | { readonly type: "note"; readonly facts: readonly Fact[] | null }
  /** Stops waiting for the coach. */
  | { readonly type: "cancel" }
  | { readonly type: "tool"; readonly tool: State["tool"] }
  | { readonly type: "pause"; readonly isPaused: boolean }
  /** Drops an unfinished game other than the current one. */
  | { readonly type: "discard"; readonly key: string }
  /** Catches up with what another tab or process has saved. */
  | { readonly type: "refresh" }
  /** Records any finished game that the record still lacks, and clears out saves that hold nothing. */
  | { readonly type: "tidy" };

export type HelperAction =
  | { readonly type: "feedback"; readonly feedback: KnownFeedback }
  | { readonly type: "edit"; readonly target: number | "secret" | null }
  /** Setting the row after the last adds it. */
  | { readonly type: "setRow"; readonly row: number; readonly clue: Clue }
  | { readonly type: "deleteRow"; readonly row: number }
  /** Tells the real secret, or forgets it. With `correct`, the rows are corrected in the same step. */
  | { readonly type: "secret"; readonly code: Code | null; readonly correct?: boolean }
  | { readonly type: "correct" }
  | { readonly type: "clear" }
  /** Another board, with its rows. */
  | { readonly type: "setUp"; readonly position: HelperPosition }
  | { readonly type: "redo" };

/** How effects turned out. */
export type ReplyAction =
  | { readonly type: "answered"; readonly id: string; readonly answer: Answer }
  | { readonly type: "unanswered"; readonly id: string; readonly reason: Refusal | Message }
  | { readonly type: "conflict"; readonly key: string; readonly move: Action }
  | ({ readonly type: "unsaved" } & Revisioned)
  | { readonly type: "archived"; readonly key: string; readonly ids: readonly string[] }
  | { readonly type: "record"; readonly record: readonly Session[] };

/** Leads back to a game after a reload or Back, whether it is under way, finished or was never saved. */
export interface Bookmark {
  readonly key: string;
  /** Absent until a row has been played, so that reloading a fresh game never waits for the record. */
  readonly id?: string;
  readonly link: string;
  /** What to start if it is gone and has no link. */
  readonly otherwise: Choices;
  /** The code that was being set in front of it, which no store keeps. */
  readonly setter?: Setter | null;
}

export interface Stored {
  /** The one key that was read, if not all were. */
  readonly key?: string | undefined;
  readonly saved: readonly Saved[];
  readonly record?: readonly Session[] | undefined;
}

export type Effect =
  | { readonly type: "tell"; readonly event: SessionEvent }
  /** Reply with `answered` or `unanswered`. */
  | { readonly type: "ask"; readonly id: string; readonly query: Query }
  /** Reply with `action`, and what was read as its `stored`. */
  | { readonly type: "load"; readonly key: string | undefined; readonly withRecord: boolean; readonly action: Action }
  /**
   * Write only if the store has the revision `replaces`, where 0 is none. If it has another and this is a move, the
   * whole step is void: keep the old state, and reply with `conflict`. If it fails otherwise, reply with `unsaved`.
   */
  | { readonly type: "save"; readonly saved: Saved; readonly replaces: number; readonly isMove: boolean }
  /** Remove only if the store has this revision. */
  | ({ readonly type: "remove" } & Revisioned)
  /** Add to the record, and once that is done reply with `archived`. */
  | { readonly type: "archive"; readonly key: string; readonly sessions: readonly Session[] }
  /** Reply with `record`, which needs only the attempts at this daily or challenge. Play need not wait for it. */
  | { readonly type: "readRecord"; readonly attemptKey?: string };

/** Something for the player to hear. `says` is the whole of it, so a front end may word that and nothing else. */
export type SessionEvent = { readonly says: SessionRemark | Refusal } & (
  | {
      /**
       * opened, setter, helper: that came to the front. finished: the game is over. draft: a peg or the cursor moved.
       * changed: the helper's rows did. superseded: a newer copy was taken from the store. warning: this attempt counts
       * for less than usual. notice: anything else, such as a store that fails.
       */
      readonly type:
        | "opened"
        | "setter"
        | "helper"
        | "finished"
        | "draft"
        | "changed"
        | "superseded"
        | "warning"
        | "notice";
    }
  | { readonly type: "row"; readonly number: number; readonly row: HelperRow }
  | { readonly type: "hint"; readonly hint: HintStep }
  | { readonly type: "proposal"; readonly proposal: Proposal }
  | { readonly type: "checked"; readonly misScores: readonly MisScore<White>[] }
  | { readonly type: "refused"; readonly action: Action["type"]; readonly says: Refusal }
);
