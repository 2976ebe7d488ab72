// All that the mid-end knows. It is plain data, and only `step` makes a new one.

import type { HintRequest, HintStep } from "../../coach/hint-steps.ts";
import type { Proposal } from "../../coach/propose.ts";
import type { Puzzle } from "../../coach/puzzle.ts";
import type { Fact } from "../../coach/reasoning/facts.ts";
import type { Code } from "../../game/code.ts";
import type { KnownFeedback, White } from "../../game/feedback/rule.ts";
import type { Level } from "../../game/presets.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import type { Draft } from "../draft.ts";
import type { Match } from "../match.ts";
import type { Result } from "../result.ts";
import type { Session } from "../session.ts";

export interface State {
  /** The current game. It stays here while a code is being set or the helper is open. */
  readonly game: GameState | null;
  /** At most one of these two is open, and it is then in front of the game. */
  readonly setter: Setter | null;
  readonly helper: HelperState | null;
  /** The coach's answer to the helper's rows, once it has come. */
  readonly proposal: Proposal | null;
  /** What picking a peg or a color does in place of its usual job. */
  readonly tool: "hold" | "notes" | null;
  /** The game's draft and notes before each change since the last guess, with the latest last. */
  readonly edits?: readonly Pick<GameState, "draft" | "notes">[];
  /** A repeated guess that the player has been asked about, and may now play. */
  readonly queried?: Code | null;
  readonly pending: PendingQuery | null;
  /** The game's clock in milliseconds, as of `time`. */
  readonly elapsed: number;
  readonly isPaused: boolean;
  readonly clockStart: ClockStart;
  readonly time: Time;
  /** The next secret or id is drawn from this, and so is the next seed. */
  readonly seed: string;
}

/** A page opens on a game that nobody has asked for yet, so there the clock should wait for the first move. */
export type ClockStart = "opening" | "first-move";

export interface Time {
  /** Milliseconds since 1970. */
  readonly now: number;
  /** The player's local date, as YYYY-MM-DD. */
  readonly today: string;
  /** Milliseconds from any start, for the game's clock. Unlike `now`, it should never jump. */
  readonly uptime: number;
}

/** Something that is kept in a store. */
export interface Revisioned {
  readonly key: string;
  /** The revision in the store that this copy is based on, or 0 if it has not been saved. */
  readonly revision: number;
}

/** A game, with all that the player has entered or been told in it. */
export interface GameState extends Revisioned {
  readonly session: Session;
  readonly draft: Draft;
  /** What the player has marked as ruled out or certain, rightly or not. */
  readonly notes: readonly Fact[];
  /** The hints taken since the last guess. */
  readonly hints: readonly HintStep[];
  /** What all of this game's hints have told. */
  readonly told: readonly Fact[];
  /** The link that started it, without its "#", or "". */
  readonly link: string;
  /** False if the player chose the secret, which keeps the game out of the record. */
  readonly counts: boolean;
  /** Games finished under this key, which are kept here until the record has them. */
  readonly unrecorded: readonly Session[];
  /** A first attempt that the player has discarded. It is no longer listed, but its daily or link still leads to it. */
  readonly isDiscarded: boolean;
}

/** A person is setting a code: for the next game of a match, or else for a challenge. */
export interface Setter {
  readonly rules: Rules;
  readonly hard: boolean;
  readonly match: Match | null;
  /** The link that started the match, or "". */
  readonly link: string;
  readonly draft: Draft;
  /** The challenge's link, once it is made and for as long as the draft is its code. */
  readonly challenge: string | null;
}

/** Help with a game that is played elsewhere: on a physical board, or against a code in someone's head. */
export interface HelperState extends Revisioned {
  readonly position: HelperPosition;
  /** Earlier positions and undone ones, with the nearest last. */
  readonly undo: readonly HelperPosition[];
  readonly redo: readonly HelperPosition[];
  /** The next row. While it has no peg, the proposed guess stands in for it. */
  readonly entry: RowEntry;
  /** An earlier row, by its number, or the secret, while that is being entered in place of the next row. */
  readonly editing: (RowEntry & { readonly target: number | "secret" }) | null;
}

export interface RowEntry {
  readonly draft: Draft;
  readonly feedback: KnownFeedback | null;
}

/** All that Undo brings back. */
export interface HelperPosition {
  readonly rules: Rules;
  readonly hard: boolean;
  readonly rows: readonly HelperRow[];
  /** How many rows came in all at once. As many as the turns make a riddle, which has no turn limit. */
  readonly given: number;
  /** The real secret, if the player has told it. Proposals never use it. */
  readonly secret: Code | null;
}

export interface HelperRow extends Clue {
  /** The feedback that it had before it was corrected. */
  readonly was?: KnownFeedback | undefined;
}

export type Saved = GameState | HelperState;

/** Work for the coach. It can be slow, so it is done outside `step`. */
export type Query =
  | { readonly type: "hint"; readonly request: HintRequest }
  | { readonly type: "adversary"; readonly rules: Rules; readonly rows: readonly Clue[]; readonly guess: Code }
  | {
      readonly type: "puzzle";
      readonly rules: Rules;
      readonly seed: string;
      readonly level: Level;
      readonly maker?: number;
    }
  | { readonly type: "proposal"; readonly rules: Rules; readonly rows: readonly Clue[]; readonly hard: boolean };

export type Answer =
  | { readonly type: "hint"; readonly hint: HintStep }
  | { readonly type: "adversary"; readonly guess: Code; readonly secret: Code }
  | { readonly type: "puzzle"; readonly puzzle: Puzzle<White> }
  | { readonly type: "proposal"; readonly proposal: Proposal };

/** The one query whose answer is awaited. An answer to any other is stale. */
export interface PendingQuery {
  readonly id: string;
  readonly query: Query;
  /** For a puzzle, what its game needs once it is made. */
  readonly link?: string;
  readonly turns?: number | undefined;
  readonly rival?: Result | undefined;
}

/** The state before any game. For secrets that nobody can predict, `seed` must be random. */
export function initialState(seed: string, time: Time, clockStart: ClockStart = "opening"): State {
  return {
    game: null,
    setter: null,
    helper: null,
    proposal: null,
    tool: null,
    pending: null,
    elapsed: 0,
    isPaused: false,
    clockStart,
    time,
    seed,
  };
}
