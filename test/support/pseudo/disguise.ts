// A language made from English by swapping its letters. Any Latin word that a player then sees did not come from src/words.

export const disguise = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x1400 + letter.charCodeAt(0)));

/** These fields are names for the program, and not words. */
const NAMES = ["option", "rule"];

export function disguised(value) {
  if (typeof value === "string") return disguise(value);
  if (typeof value === "function")
    return (...args) => {
      // A phrase that a front end passes in would be disguised along with the rest.
      const passed = args.find((some) => typeof some === "string" && /^[A-Za-z]+ [a-z]+\b/.test(some));
      if (passed) throw new Error(`English was passed to a sentence: ${passed}`);
      return disguised(value(...args));
    };
  if (value instanceof Promise) return value.then(disguised);
  if (Array.isArray(value)) return value.map(disguised);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, NAMES.includes(key) ? field : disguised(field)]),
  );
}
