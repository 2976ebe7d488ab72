import { inEnglish } from "../../src/library/english.ts";
import { OF_ALL } from "../../src/library/tables.ts";

/** A function of the core, with its refusals in words. */
export const english = (work) => inEnglish(work, OF_ALL);
