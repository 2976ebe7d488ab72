// The language that a front end speaks.

import type { Message } from "../game/message.ts";
import type * as board from "./en/for-board.ts";
import type * as panels from "./en/for-panels.ts";
import type * as terminal from "./en/for-terminal.ts";
import type { Remark } from "./say.ts";
import { sayIn } from "./say.ts";

/** All that a language has to say, by area. English sets the shape. */
export type Words = typeof board & typeof panels & typeof terminal;

/** It holds the areas that have been passed to `speak`. */
export const words = {} as Words;

export function speak(areas: Partial<Words>): void {
  Object.assign(words, areas);
}

export function say(remark: Remark): Message {
  return sayIn(
    Object.values(words).flatMap((area) => ("remarks" in area ? [area.remarks] : [])),
    remark,
  );
}
