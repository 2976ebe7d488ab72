// Results with their sentences beside their data, as the library returns them and as JSON prints them.

import type { Message } from "../game/message.ts";
import { formatMessage } from "../game/message.ts";
export interface Worded {
  readonly text: string;
  /** The same, with its codes, colors and options kept apart. */
  readonly parts: Message;
}

export function withText<Value>(value: Value, parts: Message): Value & Worded {
  return { ...value, text: formatMessage(parts), parts };
}
