import { MISS } from "./bounds.ts";
import type { Cell } from "./split.ts";

const ENTRY_WORDS = 4;
/** Four entries fill one cache line. */
const BUCKET_WORDS = 4 * ENTRY_WORDS;
const EXACT = MISS;
const WORTH_SHIFT = 26;
const PARTS_BITS = 8;

export function cacheBytes(entries: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(entries, BUCKET_WORDS))) * ENTRY_WORDS * 4;
}

/**
 * What is known of sets, in a table of fixed size. When a bucket is full, the entry for its smallest set gives way,
 * so a full cache only costs time.
 *
 * Threads share it with no locks: the key is stored XORed with the data, so a half-written entry matches nothing.
 * A set is known by 64 bits of hash besides those that pick its bucket.
 */
export class Cache {
  /** The entry that `find` last found. */
  value = 0;
  exact = false;
  parts = 0;
  private readonly words: Int32Array;
  private readonly bucketMask: number;

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
    this.bucketMask = this.words.length - BUCKET_WORDS;
  }

  /** `variant` tells apart different questions about one set, such as different turn limits. */
  find(cell: Cell, variant: number): boolean {
    const { words } = this;
    const bucket = (cell.key3 ^ variant) & this.bucketMask;
    for (let entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      const low = words[entry + 2];
      const high = words[entry + 3];
      if ((words[entry] ^ low) !== cell.key1 || (words[entry + 1] ^ low ^ high) !== (cell.key2 ^ variant)) continue;
      const misses = high >>> PARTS_BITS;
      this.value = misses === 0 ? low & (MISS - 1) : (low & (MISS - 1)) + misses * MISS;
      this.exact = (low & EXACT) !== 0;
      this.parts = high & (2 ** PARTS_BITS - 1);
      return true;
    }
    return false;
  }

  store(cell: Cell, variant: number, value: number, exact: boolean, parts: number): void {
    const { words } = this;
    const bucket = (cell.key3 ^ variant) & this.bucketMask;
    let chosen = bucket;
    for (let entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      const low = words[entry + 2];
      if ((words[entry] ^ low) === cell.key1 && (words[entry + 1] ^ low ^ words[entry + 3]) === (cell.key2 ^ variant)) {
        if (low & EXACT) return;
        chosen = entry;
        break;
      }
      if (low >>> WORTH_SHIFT < words[chosen + 2] >>> WORTH_SHIFT) chosen = entry;
    }
    const worth = 32 - Math.clz32(cell.size);
    const low = (value & (MISS - 1)) | (exact ? EXACT : 0) | (worth << WORTH_SHIFT);
    const high = ((value / MISS) << PARTS_BITS) | parts;
    words[chosen] = cell.key1 ^ low;
    words[chosen + 1] = cell.key2 ^ variant ^ low ^ high;
    words[chosen + 2] = low;
    words[chosen + 3] = high;
  }
}
