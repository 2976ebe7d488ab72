import { LIMITS } from "../../game/code.ts";
import { counts } from "../../game/feedback/counts.ts";
import type { CodeList } from "../code-list.ts";
import { BLOCK, type MultisetRoutines, padded } from "./routines.ts";

/** A list's guesses, sorted by their multisets of colors: 0012 and 2010 have the same one. */
export interface Multisets {
  readonly count: number;
  readonly repeatable: number;
  readonly alike: number;
  /** For each multiset and one more, its first block. */
  readonly starts: Int32Array;
  /** In blocks of BLOCK. A multiset's ascend, and its last block is filled up with −1. */
  readonly guesses: Int32Array;
  /** For each multiset, a bit for each of its colors. */
  readonly masks: Int32Array;
  /** For each block and slot, the guesses' colors. The filling is the multiset's last guess again. */
  readonly planes: Uint8Array;
  /** A row for each multiset that a secret has: its key pegs against each multiset. Its own number stands before it.
   * After it is the same as bits: for each SLICE of multisets and each number of key pegs but all, which earn so many. */
  readonly keyPegs: Uint8Array;
  /** For each secret, by code, where its row starts. */
  readonly rows: Int32Array;
  /** The room that the kernel needs for the planes as bits, which is none if it will not count merits. */
  readonly pegBitBytes: number;
}

/** Cells are counted in 16 bits. */
export const LARGEST_MULTISET_SET = 2 ** 14;

// These are what the kernel has room for. For merits, a number of blacks has three binary digits.
const MOST_PEGS_FOR_MERITS = 7;
const MOST_MULTISETS = 8192;
const MOST_KEY_PEG_BYTES = 2 ** 24;
/** With fewer guesses to a multiset than this, bounding it saves too little. */
const LEAST_GUESSES = 4;
const SPARE_BYTES = (LIMITS.pegs.max + 1) * LARGEST_MULTISET_SET * 4;
const RANGES_BYTES = 2 ** 20;
const ROW_HEAD = 16;
// These are as in kernel/merit-bounds.ts and kernel/block-merit.ts.
const SLICE = 128;
const LEAST_PLANES = 4;
const PEG_BIT_BYTES = 64;

/** Undefined where bounds by multiset don't hold, don't fit or don't pay. */
export function sortByMultiset(list: CodeList, secrets: Int32Array, needsMerits = true): Multisets | undefined {
  const { pegs, feedback, guesses: set } = list.variant;
  if (feedback !== counts || (needsMerits && pegs > MOST_PEGS_FOR_MERITS)) return undefined;
  const { multisetOf, sizes } = numberMultisets(list);
  const count = sizes.length;
  const rowCount = Math.min(count, secrets.length);
  const keyPegBytes = rowCount * (ROW_HEAD + padded(count));
  if (count > MOST_MULTISETS || count * LEAST_GUESSES > list.size || keyPegBytes > MOST_KEY_PEG_BYTES) return undefined;

  const { size, bytes } = list;
  const starts = new Int32Array(count + 1);
  for (let multiset = 0; multiset < count; multiset++)
    starts[multiset + 1] = starts[multiset] + Math.ceil(sizes[multiset] / BLOCK);
  const ends = starts.map((block) => block * BLOCK);
  const guesses = new Int32Array(ends[count]).fill(-1);
  for (let code = 0; code < size; code++) guesses[ends[multisetOf[code]]++] = code;
  const planes = new Uint8Array(pegs * guesses.length);
  for (let column = 0, code = 0; column < guesses.length; column++) {
    if (guesses[column] >= 0) code = guesses[column];
    const lane = (column & -BLOCK) * pegs + (column % BLOCK);
    for (let slot = 0; slot < pegs; slot++) planes[lane + slot * BLOCK] = bytes[code * pegs * 2 + slot];
  }

  const masks = new Int32Array(count);
  const copies = new Uint8Array(set.colors * count);
  for (let multiset = 0; multiset < count; multiset++) {
    for (let slot = 0; slot < pegs; slot++) {
      const color = planes[(starts[multiset] * pegs + slot) * BLOCK];
      masks[multiset] |= 1 << color;
      copies[color * count + multiset]++;
    }
  }

  const bitPlanes = Math.max(pegs, LEAST_PLANES);
  const rowBytes = ROW_HEAD + padded(count) + (Math.ceil(count / SLICE) * bitPlanes * SLICE) / 8;
  const keyPegs = new Uint8Array(rowCount * rowBytes);
  const rows = new Int32Array(size);
  const rowOf = new Int32Array(count);
  let row = ROW_HEAD;
  for (const code of secrets) {
    const own = multisetOf[code];
    if (rowOf[own] === 0) {
      keyPegs.set([own & 255, own >> 8], row - 2);
      // A secret's nth peg of a color earns a key peg if the guess has n of them.
      for (let peg = code * pegs * 2; peg < (code * 2 + 1) * pegs; peg++) {
        const first = bytes[peg] * count;
        const earlier = bytes[peg + pegs];
        for (let other = 0; other < count; other++) keyPegs[row + other] += (earlier - copies[first + other]) >>> 31;
      }
      for (let other = 0, bits = row + padded(count); other < count; other++) {
        const bit = ((other - (other % SLICE)) * bitPlanes + keyPegs[row + other] * SLICE + (other % SLICE)) | 0;
        if (other !== own) keyPegs[bits + (bit >> 3)] |= 1 << (bit & 7);
      }
      rowOf[own] = row;
      row += rowBytes;
    }
    rows[code] = rowOf[own];
  }
  return {
    count,
    repeatable: set.repeatable,
    alike: list.variant.alikeColors,
    starts,
    guesses,
    masks,
    planes,
    keyPegs,
    rows,
    pegBitBytes: needsMerits ? starts[count] * set.colors * PEG_BIT_BYTES : 0,
  };
}

/** Those with the most guesses come first, since they are the likeliest to hold a good one. */
function numberMultisets({ variant, size, bytes }: CodeList): { multisetOf: Int32Array; sizes: number[] } {
  const { pegs, colors } = variant.guesses;
  const weights = Array.from({ length: colors }, (_, color) => (pegs + 1) ** color);
  const byKey = new Map<number, { size: number; found: number }>();
  const multisetOf = new Int32Array(size);
  for (let code = 0; code < size; code++) {
    let key = 0;
    for (let slot = 0; slot < pegs; slot++) key += weights[bytes[code * pegs * 2 + slot]];
    let multiset = byKey.get(key);
    if (!multiset) {
      multiset = { size: 0, found: byKey.size };
      byKey.set(key, multiset);
    }
    multiset.size++;
    multisetOf[code] = multiset.found;
  }
  const sorted = [...byKey.values()].sort((a, b) => b.size - a.size);
  const numbers = new Int32Array(sorted.length);
  for (const [number, { found }] of sorted.entries()) numbers[found] = number;
  for (let code = 0; code < size; code++) multisetOf[code] = numbers[multisetOf[code]];
  return { multisetOf, sizes: sorted.map((multiset) => multiset.size) };
}

export function multisetBytes({ pegBitBytes, starts, guesses, masks, planes, keyPegs, rows }: Multisets): number {
  return [starts, guesses, masks, planes, keyPegs, rows].reduce(
    (total, table) => total + padded(table.byteLength),
    SPARE_BYTES + RANGES_BYTES + pegBitBytes,
  );
}

/** Copies the tables into an engine's memory, from `start` on. */
export function storeMultisets(
  multisets: Multisets,
  routines: MultisetRoutines,
  buffer: ArrayBuffer,
  start: number,
  keys: number,
): void {
  const { count, repeatable, alike, starts, guesses, masks, planes, keyPegs, rows } = multisets;
  let next = start;
  const put = (table: Int32Array | Uint8Array): number => {
    new Uint8Array(buffer, next).set(new Uint8Array(table.buffer));
    next += padded(table.byteLength);
    return next - padded(table.byteLength);
  };
  const first = put(keyPegs);
  const addresses = rows.map((row) => first + row);
  routines.setMultisets(
    count,
    repeatable,
    alike,
    put(starts),
    put(guesses),
    put(masks),
    put(planes),
    put(addresses),
    next,
    next + SPARE_BYTES,
    next + SPARE_BYTES + RANGES_BYTES,
    keys,
  );
}
