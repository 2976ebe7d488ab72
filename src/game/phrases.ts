/** Groups thousands by hand, since loading `Intl` would slow the start of a game. */
export function formatCount(count: number): string {
  return BigInt(Math.round(count))
    .toString()
    .replace(/\B(?=(\d{3})+$)/g, ",");
}

const LARGE_NUMBERS = ["billion", "trillion", "quadrillion", "quintillion"];

/** An estimate, to two digits: "15,000,000", "5.9 quintillion". */
export function roughCount(estimate: number): string {
  const rounded = Number(estimate.toPrecision(2));
  const scale = LARGE_NUMBERS.findLastIndex((_, index) => rounded >= 1000 ** (index + 3));
  return scale < 0
    ? formatCount(rounded)
    : `${Number((rounded / 1000 ** (scale + 3)).toPrecision(2))} ${LARGE_NUMBERS[scale]}`;
}

/** "1 code", "1,296 codes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export const NUMBER_WORDS =
  /* @__PURE__ */ "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split(
    " ",
  );

/** The number that some digits or one lower-case word spell. */
export function numberNamed(word: string): number | undefined {
  const index = NUMBER_WORDS.indexOf(word === "zero" ? "no" : word);
  return /^\d{1,3}$/.test(word) ? Number(word) : index < 0 ? undefined : index;
}

/** "no black", "two blacks". Where colors are digits, a count in words cannot be taken for one. */
export function spelled(count: number, noun = "", plural = noun && `${noun}s`): string {
  return `${NUMBER_WORDS[count] ?? count} ${count > 1 ? plural : noun}`.trim();
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], conjunction = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join("");
}

/** "twoPlayer" as "two-player". */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
