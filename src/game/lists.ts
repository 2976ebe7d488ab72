/** The item at an index that the caller knows to be in range. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`There is no item at index ${index}.`);
  return item;
}

/** 0, 1, …, `length` − 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The first item that equals an earlier one. */
export function firstRepeat<T>(list: readonly T[]): T | undefined {
  return list.find((item, index) => list.indexOf(item) < index);
}

/** The items by key, with keys in the order first seen. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Deep equality of plain data. A field that is undefined is the same as one that is missing. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  return Object.keys({ ...a, ...b }).every((key) => isEqual(Reflect.get(a, key), Reflect.get(b, key)));
}

/** A long list as text, an item at a time. */
export function* joined<T>(
  start: string,
  items: Iterable<T>,
  format: (item: T) => string,
  separator: string,
  end: string,
): Generator<string> {
  yield start;
  let gap = "";
  for (const item of items) {
    yield gap + format(item);
    gap = separator;
  }
  yield end;
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
