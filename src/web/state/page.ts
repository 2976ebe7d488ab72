import { signal } from "@preact/signals";
import { formatMessage, InputError } from "../../game/errors.ts";
import { kebabCase } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import { localDate } from "../../session/calendar.ts";
import type { Match } from "../../session/match.ts";
import type { Environment, Session } from "../../session/session.ts";

/** Someone is to set a code: for the next game of a match, or else for a challenge link. */
export interface CodeRequest {
  readonly rules: Rules;
  readonly hard: boolean;
  readonly match?: Match | undefined;
}

export type Screen =
  | { readonly name: "game" | "helper" }
  | ({ readonly name: "setter" } & CodeRequest)
  | { readonly name: "past"; readonly session: Session };

export const screen = signal<Screen>({ name: "game" });
export const dialog = signal<"games" | "how-to" | "statistics" | "helper-setup" | null>(null);
/** A message about the page as a whole. */
export const notice = signal("");
/** What screen readers hear next. */
export const spoken = signal("");
/** Work that the player is waiting for, before there is a game to show it in. */
export const waiting = signal<{ label: string; onCancel(): void } | null>(null);

export function show(next: Screen): void {
  // An entry in the history lets Back return to the game, where it would leave the site.
  if (next.name !== "game" && !history.state?.isAway) history.pushState({ isAway: true }, "");
  screen.value = next;
  dialog.value = null;
}

addEventListener("popstate", () => show({ name: "game" }));

export function messageOf(error: unknown): string {
  if (error instanceof InputError) return formatMessage(error.parts, ({ option }) => `“${kebabCase(option)}”`);
  // An error from the worker keeps its name and loses its class.
  const isRefusal = error instanceof Error && error.name === "InputError";
  return isRefusal ? error.message : "Something went wrong that the page did not expect; please try again.";
}

const WORD_RANGE = 2 ** 32;

function systemRandom(bound: number): number {
  const [word = 0] = crypto.getRandomValues(new Uint32Array(1));
  // The last, partial run of `bound` numbers would favor the low ones.
  return word < WORD_RANGE - (WORD_RANGE % bound) ? word % bound : systemRandom(bound);
}

export function environment(): Environment {
  const now = new Date();
  return { random: systemRandom, now: now.getTime(), today: localDate(now) };
}
