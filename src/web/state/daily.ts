import { computed, signal } from "@preact/signals";
import { localDate } from "../../session/calendar.ts";
import { dailyKey } from "../../session/first-attempts.ts";
import { type DailyView, dailyViewOf, type Session } from "../../session/index.ts";
import { dialog, isHidden, prefersHard } from "./page.ts";
import { view } from "./session.ts";
import { browserStore } from "./store.ts";

const attempts = signal<readonly Session[]>([]);

export function todaysDaily(): DailyView {
  return dailyViewOf(attempts.value, localDate(new Date()), prefersHard());
}

/** Until a game is finished there is no database, and its code need not be fetched. */
async function dailiesOn(date: string): Promise<readonly Session[]> {
  if ((await (indexedDB as Partial<IDBFactory>).databases?.())?.length === 0) return [];
  return browserStore.readRecord(dailyKey(date));
}

/** Looks in the record whenever a game may have gone into it, or the date may have changed. */
export function watchDaily(): void {
  const look = async (): Promise<void> => {
    const today = localDate(new Date());
    // A store that fails is reported where it matters, as a game is saved.
    attempts.value = await dailiesOn(today).catch(() => []);
  };
  computed(() => `${isHidden.value} ${dialog.value === "statistics"} ${view.value.game?.isUnrecorded}`).subscribe(look);
  addEventListener("storage", ({ key }) => key?.includes("daily") && look());
}
