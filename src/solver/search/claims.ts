export const CLAIMS_BYTES = 2 ** 16;

/**
 * ABDADA, in its simplified form: threads run the same search on one transposition table, and each defers the work
 * that another has claimed. When it comes back, the answer is in the table, or it joins in further down the tree.
 * Claims only steer effort, so a clash of keys costs nothing but time.
 */
export class Claims {
  private readonly slots: Int32Array;

  constructor(buffer: ArrayBufferLike) {
    this.slots = new Int32Array(buffer);
  }

  /** False if another thread is at work on this key. */
  take(key: number): boolean {
    return Atomics.compareExchange(this.slots, key & (this.slots.length - 1), 0, key) !== key;
  }

  release(key: number): void {
    Atomics.compareExchange(this.slots, key & (this.slots.length - 1), key, 0);
  }
}
