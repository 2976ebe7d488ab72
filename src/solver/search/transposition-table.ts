import { MISS } from "./bounds.ts";
import type { Cell } from "./split.ts";

const ENTRY_WORDS = 4;
/** Four entries fill one table line. */
const BUCKET_WORDS = 4 * ENTRY_WORDS;
const EXACT = MISS;
const PRIORITY_SHIFT = 26;
const BRANCHING_BITS = 8;

export function tableBytes(entries: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(entries, BUCKET_WORDS))) * ENTRY_WORDS * 4;
}

/**
 * The costs and bounds found for sets of codes, in a hash table of fixed size. When a bucket is full, the entry for
 * its smallest set is replaced, so a full table only costs time.
 *
 * Threads share it through lockless XOR entries: the key is stored XORed with the data, so a half-written entry
 * matches no key. A set is identified by 64 bits of its Zobrist hash, besides the bits that pick its bucket.
 */
export class TranspositionTable {
  /** The entry that `probe` last found. */
  value = 0;
  exact = false;
  branching = 0;
  private readonly words: Int32Array;
  private readonly bucketMask: number;

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
    this.bucketMask = this.words.length - BUCKET_WORDS;
  }

  /** `salt` is mixed into the key, so that one set can have an entry for each turn limit and search width. */
  probe(cell: Cell, salt: number): boolean {
    const { words } = this;
    const bucket = (cell.key3 ^ salt) & this.bucketMask;
    for (let entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      const low = words[entry + 2];
      const high = words[entry + 3];
      if ((words[entry] ^ low) !== cell.key1 || (words[entry + 1] ^ low ^ high) !== (cell.key2 ^ salt)) continue;
      const misses = high >>> BRANCHING_BITS;
      this.value = misses === 0 ? low & (MISS - 1) : (low & (MISS - 1)) + misses * MISS;
      this.exact = (low & EXACT) !== 0;
      this.branching = high & (2 ** BRANCHING_BITS - 1);
      return true;
    }
    return false;
  }

  store(cell: Cell, salt: number, value: number, exact: boolean, branching: number): void {
    const { words } = this;
    const bucket = (cell.key3 ^ salt) & this.bucketMask;
    let chosen = bucket;
    for (let entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      const low = words[entry + 2];
      if ((words[entry] ^ low) === cell.key1 && (words[entry + 1] ^ low ^ words[entry + 3]) === (cell.key2 ^ salt)) {
        if (low & EXACT) return;
        chosen = entry;
        break;
      }
      if (low >>> PRIORITY_SHIFT < words[chosen + 2] >>> PRIORITY_SHIFT) chosen = entry;
    }
    const priority = 32 - Math.clz32(cell.size);
    const low = (value & (MISS - 1)) | (exact ? EXACT : 0) | (priority << PRIORITY_SHIFT);
    const high = ((value / MISS) << BRANCHING_BITS) | branching;
    words[chosen] = cell.key1 ^ low;
    words[chosen + 1] = cell.key2 ^ salt ^ low ^ high;
    words[chosen + 2] = low;
    words[chosen + 3] = high;
  }
}
