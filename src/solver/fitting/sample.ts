import { type Board, type Code, countCodes } from "../../game/code.ts";
import { drawSecret, type Random } from "../../game/random.ts";
import type { Clue } from "../../game/rows.ts";
import { codeSetOf } from "../../game/variant.ts";
import { type PackedClues, packClues } from "./packed-clues.ts";

export interface Sample {
  /** Different codes that fit. None, if the walk met none. */
  readonly codes: Code[];
  /** About how many codes fit. */
  readonly estimate: number;
  /** The code met that came nearest to fitting. */
  readonly nearest: Code;
}

const COOLING_STEP = 0.1;
const LARGEST_BETA = 4;
/** The share of the steps that cooling may take. */
const COOLING_SHARE = 0.25;
/** Cooling stops once this share of the steps is spent on codes that fit. */
const OFTEN_FITTING = 0.02;
/** Steps between samples, so that each is not just its neighbor again. */
const STEPS_APART = 150;
/** The walk is warmed again this often, so that one dead end cannot hold it. */
const WARMINGS = 40;
const RANDOM_RANGE = 2 ** 30;

/**
 * Samples the codes that fit by a Metropolis walk, whose energy is how far a code's scores are from the clues.
 * The codes that fit have no energy, and at any temperature the walk meets them equally often. Simulated annealing
 * also estimates their number, by thermodynamic integration: as `beta` (1 / temperature) rises by one, the log of the
 * partition function falls by the mean energy.
 */
export function sampleFitting(
  board: Board,
  clues: readonly Clue[],
  wanted: number,
  steps: number,
  random: Random,
): Sample {
  const walk = new Walk(board, clues, random);
  const found = new Map<string, Code>();
  let nearest = { code: [...walk.code], energy: walk.energy };
  let stepsLeft = steps;
  const run = (beta: number, length: number): { meanEnergy: number; fitting: number } => {
    const chances = Float64Array.from({ length: 32 }, (_, rise) => Math.exp(-beta * rise) * RANDOM_RANGE);
    let energy = 0;
    let fitting = 0;
    for (let step = 0, lastTaken = -STEPS_APART; step < length; step++) {
      walk.step(chances);
      energy += walk.energy;
      if (walk.energy < nearest.energy) nearest = { code: [...walk.code], energy: walk.energy };
      if (walk.energy > 0) continue;
      fitting++;
      if (step - lastTaken < STEPS_APART || found.size >= wanted) continue;
      lastTaken = step;
      found.set(walk.code.join(), [...walk.code]);
    }
    stepsLeft -= length;
    return { meanEnergy: energy / length, fitting: fitting / length };
  };

  const stageLength = Math.ceil((steps * COOLING_SHARE * COOLING_STEP) / LARGEST_BETA);
  let logWeight = Math.log(countCodes(board));
  let beta = 0;
  let stage = run(beta, stageLength);
  while (beta < LARGEST_BETA && stage.fitting < OFTEN_FITTING) {
    const warmer = stage;
    beta += COOLING_STEP;
    stage = run(beta, stageLength);
    logWeight -= ((warmer.meanEnergy + stage.meanEnergy) / 2) * COOLING_STEP;
  }
  const fittingShares = [stage.fitting];
  const round = Math.ceil(stepsLeft / WARMINGS / 8);
  while (stepsLeft > 0 && found.size < wanted) {
    for (const share of [0.3, 0.4, 0.5, 0.6, 0.7, 0.85]) run(beta * share, round);
    fittingShares.push(run(beta, 2 * round).fitting);
  }
  const fitting = fittingShares.reduce((total, share) => total + share) / fittingShares.length;
  const estimate = Math.max(found.size, Number((Math.exp(logWeight) * fitting).toPrecision(2)));
  return {
    codes: [...found.values()],
    estimate: Math.min(Math.round(estimate), countCodes(board)),
    nearest: nearest.code,
  };
}

/** A code that changes a peg or two at a time, and keeps its scores against the clues up to date. */
class Walk {
  readonly code: number[];
  energy = 0;
  private readonly packed: PackedClues;
  private readonly copies: Int8Array;
  /** For each clue, how many blacks and key pegs the code has too many. */
  private readonly extraBlack: Int8Array;
  private readonly extraCommon: Int8Array;
  /** The slots and the colors' counts that go against the clues' marks. */
  private breaches = 0;
  private readonly hasMarks: boolean;
  private readonly leading: number;

  constructor(
    private readonly board: Board,
    clues: readonly Clue[],
    private readonly random: Random,
  ) {
    this.packed = packClues(board, clues);
    this.code = [...drawSecret(board, random)];
    this.hasMarks = clues.some(({ marks }) => marks);
    this.leading = codeSetOf(board, "secrets").leading;
    this.copies = new Int8Array(this.packed.most.length);
    this.extraBlack = this.packed.blacks.map((black) => -black);
    this.extraCommon = this.packed.commons.map((common) => -common);
    const { colorsAt, copiesOf } = this.packed;
    for (const [slot, color] of this.code.entries()) {
      for (let clue = 0; clue < clues.length; clue++) {
        if (colorsAt[slot * clues.length + clue] === color) this.extraBlack[clue]++;
        if (copiesOf[color * clues.length + clue] > this.copies[color]) this.extraCommon[clue]++;
      }
      this.copies[color]++;
      this.breaches += this.slotBreach(slot, color);
    }
    for (const color of this.copies.keys()) this.breaches += this.countBreach(color);
    this.recolor(0, this.code[0]);
  }

  /** `chances` has, for each rise in energy, the chance of accepting it. */
  step(chances: Float64Array): void {
    const { code, energy } = this;
    const { pegs, repeats } = this.board;
    const { colors } = this.packed;
    const pick = this.random(pegs * pegs * colors * 3);
    const slot = pick % pegs;
    const other = Math.floor(pick / pegs) % pegs;
    const color = Math.floor(pick / pegs / pegs) % colors;
    const isSwap = pick >= pegs * pegs * colors * 2 || (!repeats && this.copies[color] > 0);
    const before = code[slot];
    const otherBefore = code[other];
    const first = slot === 0 ? (isSwap ? otherBefore : color) : isSwap && other === 0 ? before : code[0];
    if (!(this.leading & (1 << first))) return;
    this.recolor(slot, isSwap ? otherBefore : color);
    if (isSwap) this.recolor(other, before);
    const rise = this.energy - energy;
    if (rise <= 0 || (rise < chances.length && this.random(RANDOM_RANGE) < chances[rise])) return;
    if (isSwap) this.recolor(other, otherBefore);
    this.recolor(slot, before);
  }

  private recolor(slot: number, color: number): void {
    const { copies, extraBlack, extraCommon } = this;
    const { colorsAt, copiesOf, commons } = this.packed;
    const count = commons.length;
    const before = this.code[slot];
    if (this.hasMarks) this.breaches += this.newBreaches(slot, before, color);
    const lost = --copies[before];
    const gained = copies[color]++;
    let energy = this.breaches;
    for (let clue = 0; clue < count; clue++) {
      const placed = colorsAt[slot * count + clue];
      extraBlack[clue] += +(placed === color) - +(placed === before);
      extraCommon[clue] += +(copiesOf[color * count + clue] > gained) - +(copiesOf[before * count + clue] > lost);
      energy += Math.abs(extraBlack[clue]) + (commons[clue] < 0 ? 0 : Math.abs(extraCommon[clue]));
    }
    this.code[slot] = color;
    this.energy = energy;
  }

  private newBreaches(slot: number, before: number, color: number): number {
    if (before === color) return 0;
    const counts = (lost: number): number => this.countBreach(before, -lost) + this.countBreach(color, lost);
    return this.slotBreach(slot, color) - this.slotBreach(slot, before) + counts(1) - counts(0);
  }

  private slotBreach(slot: number, color: number): number {
    return 1 & ~(this.packed.allowed[slot] >> color);
  }

  private countBreach(color: number, more = 0): number {
    const { least, most } = this.packed;
    const copies = this.copies[color] + more;
    return Math.max(0, least[color] - copies, copies - most[color]);
  }
}
