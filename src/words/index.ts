// The language that a front end speaks.
import type { Message } from "../game/message.ts";
import { en } from "./en/index.ts";
import type { Remark } from "./say.ts";
import { sayIn } from "./say.ts";

export type Area = keyof typeof en;

/** All that a language has to say. English sets the shape. */
export type Words = { readonly [Name in Area]: Awaited<ReturnType<(typeof en)[Name]>> };

/** It holds the areas that `loadWords` has loaded. */
export const words = {} as Words;

export async function loadWords(areas: readonly Area[]): Promise<void> {
  await Promise.all(areas.map(async (area) => Reflect.set(words, area, await en[area]())));
}

export function say(remark: Remark): Message {
  return sayIn(
    Object.values(words).flatMap((area) => ("remarks" in area ? [area.remarks] : [])),
    remark,
  );
}
