import * as english from "../../../src/words/en/for-terminal.ts";
import { disguised } from "./disguise.ts";

export const { classic, clues, coach, play, record, refusals, rules, solver, terminal } = disguised(english);
