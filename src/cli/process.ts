let pending: Promise<unknown> = Promise.resolve();

/** Marks work that a closed pipe must not cut short. */
export function mustFinish<T>(work: Promise<T>): Promise<T> {
  pending = Promise.allSettled([pending, work]);
  return work;
}

export function whenFinished(then: () => void): void {
  void pending.then(then);
}
