// What the mid-end's events say.

import type { MisScore } from "../../coach/corrections.ts";
import type { HintStep } from "../../coach/hint-steps.ts";
import type { Proposal } from "../../coach/propose.ts";
import type { Color } from "../../game/code.ts";
import type { White } from "../../game/feedback/rule.ts";
import type { Level } from "../../game/presets.ts";
import type { Bare, OneOf } from "../../game/remark.ts";
import type { Clue } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import type { Match } from "../match.ts";
import type { Mark, NoteCell } from "../notes.ts";
import type { Result } from "../result.ts";
import type { Session, VisibleSession } from "../session.ts";
import type { HelperStatus } from "./helper.ts";
import type { HelperPosition } from "./state.ts";
export type SessionRemark = OneOf<PlayRemarks & AnswerRemarks>;

export interface PlayRemarks {
  opened: { session: VisibleSession };
  ended: { session: Session };
  compared: { own: Result; rival: Result };
  "counts-for-less": { session: VisibleSession };
  "level-missed": { wanted: Level; found: Level };
  "set-for-match": { match: Match };
  "set-for-friend": Bare;
  "row-played": { rules: Rules; row: Clue; number: number };
  "row-filled": { rules: Rules; color: Color };
  "cursor-moved": { slot: number };
  "peg-placed": { rules: Rules; color: Color; slot: number };
  marked: { rules: Rules; cell: NoteCell; mark: Mark };
  noted: Bare;
  "notes-cleared": Bare;
  "helper-opened": Bare;
  "row-taken-back": { row: number };
  "rows-cleared": Bare;
  "rows-corrected": Bare;
  "board-set-up": Bare;
  "secret-forgotten": Bare;
  undone: Bare;
  redone: Bare;
  superseded: { what: "game" | "board"; isMoveRefused: boolean };
  "set-aside": { name: string };
}

export interface AnswerRemarks {
  hint: { rules: Rules; hint: HintStep };
  proposal: { position: HelperPosition; proposal: Proposal; status: HelperStatus };
  checked: { rules: Rules; misScores: readonly MisScore<White>[] };
}
