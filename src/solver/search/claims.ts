export const CLAIMS_BYTES = 2 ** 16;

/** Smaller sets take less time to solve than to share between threads. */
const SHARED_SIZE = 32;

/** The key under which work on a set of this size is claimed, or 0 for none. */
export function claimOn(size: number, key: number): number {
  return size < SHARED_SIZE ? 0 : key;
}

/**
 * Threads run the same search on one transposition table, and each defers the work that another has claimed. When it
 * comes back, the answer is in the table, or it joins in further down the tree. Claims only steer effort, so a clash of
 * keys costs nothing but time. Chess programs know the method as simplified ABDADA.
 */
export class Claims {
  private readonly slots: Int32Array | undefined;

  /** With no buffer, this thread is alone. */
  constructor(buffer?: ArrayBufferLike) {
    this.slots = buffer && new Int32Array(buffer);
  }

  /** Works on items 0 to `count` − 1, until `work` returns true. Those that another thread has claimed come last. */
  share(count: number, keyOf: (item: number) => number, work: (item: number) => boolean): void {
    const { slots } = this;
    const deferred: number[] = [];
    for (let item = 0; item < count; item++) {
      const key = slots ? keyOf(item) : 0;
      if (!slots || key === 0) {
        if (work(item)) return;
      } else if (Atomics.compareExchange(slots, key & (slots.length - 1), 0, key) === key) deferred.push(item);
      else {
        const isDone = work(item);
        Atomics.compareExchange(slots, key & (slots.length - 1), key, 0);
        if (isDone) return;
      }
    }
    deferred.some(work);
  }
}
