import * as english from "../../../src/words/en/for-board.ts";
import { disguised } from "./disguise.ts";

export const { page, play, refusals, rules, loadPanels } = disguised(english);
