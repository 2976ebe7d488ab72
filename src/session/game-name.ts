import type { Board } from "../game/code.ts";
import type { PresetName } from "../game/presets.ts";
import { PRESETS } from "../game/presets.ts";
import { basePresetOf } from "../game/rules.ts";
import type { RuleTerm } from "../game/variant.ts";
import { boardOf, ruleTermsOf } from "../game/variant.ts";
import type { Mode, VisibleSession } from "./session.ts";
/** What sets a kind of game apart, for its title. */
export interface GameName {
  /** The preset that it builds on, unless its sizes or turns are its own. */
  readonly preset: PresetName | undefined;
  readonly board: Board;
  /** A puzzle's few tries are no part of its name. */
  readonly turns: number | undefined;
  /** Its rules beyond the preset's. */
  readonly terms: readonly RuleTerm[];
  readonly mode: Mode;
  readonly hard: boolean;
}

export function gameNameOf({ game: { rules }, mode, hard, given, lostAfter }: VisibleSession): GameName {
  const turns = given.length > 0 ? undefined : (lostAfter ?? rules.turns);
  const base = basePresetOf(rules);
  const preset = base && (turns === undefined || PRESETS[base].turns === turns) ? base : undefined;
  const terms = ruleTermsOf(rules).filter((term) => !preset || !ruleTermsOf(PRESETS[preset]).includes(term));
  return { preset, board: boardOf(rules), turns, terms, mode, hard };
}
