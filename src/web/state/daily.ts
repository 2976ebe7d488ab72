import { computed, signal } from "@preact/signals";
import { dailiesOn } from "../../browser-store/local-storage.ts";
import { type DailyView, dailyViewOf, localDate, type Session } from "../../session/index.ts";
import { dialog, isHidden, prefersHard } from "./page.ts";
import { view } from "./session.ts";

const attempts = signal<readonly Session[]>([]);

export const today = signal(localDate(new Date()));

/** A timer set for midnight would run late after the device has slept. */
const DATE_CHECK_MS = 10_000;

export function todaysDaily(): DailyView {
  return dailyViewOf(attempts.value, today.value, prefersHard());
}

/** Looks in the record whenever a game may have gone into it, or the date may have changed. */
export function watchDaily(): void {
  const checkDate = (): void => {
    today.value = localDate(new Date());
  };
  setInterval(checkDate, DATE_CHECK_MS);
  isHidden.subscribe(checkDate);
  const look = async (): Promise<void> => {
    // A store that fails is reported where it matters, as a game is saved.
    attempts.value = await dailiesOn(today.peek()).catch(() => []);
  };
  computed(
    () => `${today.value} ${isHidden.value} ${dialog.value === "statistics"} ${view.value.game?.isUnrecorded}`,
  ).subscribe(look);
  addEventListener("storage", ({ key }) => key?.includes("daily") && look());
}
