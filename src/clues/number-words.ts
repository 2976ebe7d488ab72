export const NUMBER_WORDS =
  /* @__PURE__ */ "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split(
    " ",
  );

/** The number that some digits or one lower-case word spell. */
export function numberNamed(word: string): number | undefined {
  const index = NUMBER_WORDS.indexOf(word === "zero" ? "no" : word);
  return /^\d{1,3}$/.test(word) ? Number(word) : index < 0 ? undefined : index;
}
