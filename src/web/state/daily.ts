import { computed, signal } from "@preact/signals";
import { dailiesOn } from "../../browser-store/local-storage.ts";
import { type DailyView, dailyViewOf, localDate, type Session } from "../../session/index.ts";
import { dialog, isHidden, prefersHard } from "./page.ts";
import { view } from "./session.ts";

const attempts = signal<readonly Session[]>([]);

export function todaysDaily(): DailyView {
  return dailyViewOf(attempts.value, localDate(new Date()), prefersHard());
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
