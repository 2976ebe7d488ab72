export const CLAIMS_BYTES = 2 ** 16;

/**
 * Lets threads run the same search on one cache without repeating each other. A thread puts off what another has
 * claimed, and when it comes back the answer is in the cache, or it joins in further down.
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
