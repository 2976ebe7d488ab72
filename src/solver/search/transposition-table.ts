import { MISS } from "./bounds.ts";

/** A set's Zobrist hash: the sum of a random key for each of its codes, which their order does not change. */
export interface SetKey {
  readonly key1: number;
  readonly key2: number;
  readonly key3: number;
  readonly size: number;
}

/** What is known of a set. */
export interface Entry {
  /** Its cost is at least this, and exactly this if `exact`. */
  readonly bound: number;
  readonly exact: boolean;
  /** No guess has a higher merit on it, or on any subset. */
  readonly merit: number;
  /** Whether a scan has nothing to add. */
  readonly scanned: boolean;
  /** Whether rating its guesses by their cells' sizes has nothing to add. */
  readonly rated: boolean;
}

/**
 * Raise this whenever a stored entry would mean something else: the table's size or layout, the keys, the salts or a
 * narrow search's choice. Raise it too when a bound changes, since a proof's ledger rests on one version.
 */
export const SEARCH_VERSION = 2;

const ENTRY_WORDS = 4;
/** Four entries fill one cache line. */
const BUCKET_WORDS = 4 * ENTRY_WORDS;
const EXACT = MISS;
const PRIORITY_SHIFT = 26;
const SCANNED = 2 ** 9;
const RATED = 2 ** 10;
const MISSES_SHIFT = 11;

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
  private readonly words: Int32Array;
  private readonly bucketMask: number;

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
    this.bucketMask = this.words.length - BUCKET_WORDS;
  }

  /** `salt` is mixed into the key, so that one set can have an entry for each turn limit and search width. */
  probe(set: SetKey, salt: number): Entry | undefined {
    const { words } = this;
    const bucket = (set.key3 ^ salt) & this.bucketMask;
    for (let entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      const low = words[entry + 2];
      const high = words[entry + 3];
      if ((words[entry] ^ low) !== set.key1 || (words[entry + 1] ^ low ^ high) !== (set.key2 ^ salt)) continue;
      const misses = high >>> MISSES_SHIFT;
      return {
        bound: misses === 0 ? low & (MISS - 1) : (low & (MISS - 1)) + misses * MISS,
        exact: (low & EXACT) !== 0,
        merit: high & (SCANNED - 1),
        rated: (high & RATED) !== 0,
        scanned: (high & SCANNED) !== 0,
      };
    }
    return undefined;
  }

  /** An entry that is exact, or has a higher bound, stays. */
  store(set: SetKey, salt: number, { bound, exact, merit, scanned, rated }: Entry): void {
    const { words } = this;
    const bucket = (set.key3 ^ salt) & this.bucketMask;
    let chosen = bucket;
    for (let entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      const low = words[entry + 2];
      const high = words[entry + 3];
      if ((words[entry] ^ low) === set.key1 && (words[entry + 1] ^ low ^ high) === (set.key2 ^ salt)) {
        if (low & EXACT || (low & (MISS - 1)) + (high >>> MISSES_SHIFT) * MISS > bound) return;
        chosen = entry;
        break;
      }
      if (low >>> PRIORITY_SHIFT < words[chosen + 2] >>> PRIORITY_SHIFT) chosen = entry;
    }
    const low = (bound & (MISS - 1)) | (exact ? EXACT : 0) | (priorityOf(set.size) << PRIORITY_SHIFT);
    const high = ((bound / MISS) << MISSES_SHIFT) | (rated ? RATED : 0) | (scanned ? SCANNED : 0) | merit;
    words[chosen] = set.key1 ^ low;
    words[chosen + 1] = set.key2 ^ salt ^ low ^ high;
    words[chosen + 2] = low;
    words[chosen + 3] = high;
  }

  /** Up to `most` entries, those of the largest sets, each after its place. Other threads may go on storing meanwhile. */
  exportEntries(most: number): Int32Array {
    const { words } = this;
    const counts = new Array<number>(2 ** (32 - PRIORITY_SHIFT)).fill(0);
    for (let entry = 0; entry < words.length; entry += ENTRY_WORDS) counts[words[entry + 2] >>> PRIORITY_SHIFT]++;
    // From here on, each count is how many of that priority there is still room for. An empty entry has priority 0.
    for (let priority = counts.length - 1, room = most; priority >= 0; priority--) {
      counts[priority] = priority && Math.min(counts[priority], room);
      room -= counts[priority];
    }
    const saved = new Int32Array(most * (1 + ENTRY_WORDS));
    let end = 0;
    for (let entry = 0; entry < words.length; entry += ENTRY_WORDS) {
      if (counts[words[entry + 2] >>> PRIORITY_SHIFT]-- <= 0) continue;
      saved[end++] = entry;
      for (let word = 0; word < ENTRY_WORDS; word++) saved[end++] = words[entry + word];
    }
    return saved.slice(0, end);
  }

  /** Takes what a table of the same size exported. */
  importEntries(saved: Int32Array): void {
    for (let start = 0; start < saved.length; start += 1 + ENTRY_WORDS)
      this.words.set(saved.subarray(start + 1, start + 1 + ENTRY_WORDS), saved[start]);
  }
}

function priorityOf(size: number): number {
  return 32 - Math.clz32(size);
}
