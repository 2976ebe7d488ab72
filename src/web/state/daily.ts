import { computed, signal } from "@preact/signals";
import { localDate } from "../../session/calendar.ts";
import { attemptKey, firstAttempts } from "../../session/first-attempts.ts";
import type { Session } from "../../session/session.ts";
import { dialog, isHidden, prefersHard } from "./page.ts";
import { open, state } from "./session.ts";
import { browserStore } from "./store.ts";

/** The attempt that counts at today's daily, once it is finished. */
export const todaysDaily = signal<Session | undefined>(undefined);

/** Until a game is finished there is no database, and its code need not be fetched. */
async function dailiesOn(date: string): Promise<readonly Session[]> {
  if ((await (indexedDB as Partial<IDBFactory>).databases?.())?.length === 0) return [];
  return browserStore.readRecord(`daily-${date}`);
}

/** Looks in the record whenever a game may have gone into it, or the date may have changed. */
export function watchDaily(): void {
  const look = async (): Promise<void> => {
    const today = localDate(new Date());
    // A store that fails is reported where it matters, as a game is saved.
    const games = await dailiesOn(today).catch(() => []);
    todaysDaily.value = firstAttempts(games).get(`daily-${today}`);
  };
  computed(() => `${isHidden.value} ${dialog.value === "statistics"} ${state.value.game?.unrecorded.length}`).subscribe(
    look,
  );
  addEventListener("storage", ({ key }) => key?.includes("daily") && look());
}

/** Today's daily: its result if it is done, and otherwise the game. */
export function openDaily(): void {
  const done = todaysDaily.value;
  const choices = { daily: true, hard: prefersHard() } as const;
  const key = done?.date === localDate(new Date()) && attemptKey(done);
  open(
    done && key
      ? { type: "reopen", bookmark: { key, id: done.id, link: "", otherwise: choices } }
      : { type: "start", choices },
  );
}
