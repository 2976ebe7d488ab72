// The core refuses with a code. A public function adds the English sentence.

import { InputError } from "../game/errors.ts";
import { sayIn } from "../words/say.ts";
/** A copy of an error with its refusal in words. Any other error is left as it is. */
export function worded(error: unknown, tables: readonly object[]): unknown {
  if (!(error instanceof InputError) || (error.refusal.kind === "worded" && !error.refusal.places)) return error;
  return new InputError(sayIn(tables, error.refusal), { refusal: error.refusal });
}

/**
 * The same function, whose refusals are worded from these tables, whether it throws or rejects.
 * @__NO_SIDE_EFFECTS__
 */
export function inEnglish<Work extends (...args: never[]) => unknown>(work: Work, tables: readonly object[]): Work {
  const refuse = (error: unknown): never => {
    throw worded(error, tables);
  };
  return ((...args) => {
    try {
      const result = work(...args);
      return result instanceof Promise ? result.catch(refuse) : result;
    } catch (error) {
      return refuse(error);
    }
  }) as Work;
}
