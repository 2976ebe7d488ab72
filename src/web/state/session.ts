// The page's side of the mid-end: its state as signals, its events as messages, and the tab's life as actions.

import type { Signal } from "@preact/signals";
import { batch, computed, effect, signal } from "@preact/signals";
import { webPool } from "../../async/web-pool.ts";
import { InputError } from "../../game/errors.ts";
import type { Action, Answer, Query, SessionEvent, View } from "../../session/index.ts";
import { Runner, step, viewOf } from "../../session/index.ts";
import { formatSaved, revisionOf } from "../../session/storage/saved-format.ts";
import { dialog, inPageWords, isHidden, messageOf, notice, pastGame, refusal, showNotice, spoken } from "./page.ts";
import { browserStore, storageKeyOf } from "./store.ts";

export function newSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join();
}

export const runner = new Runner({
  seed: newSeed(),
  now: () => new Date(),
  uptime: () => performance.now(),
  clockStart: "first-move",
  store: browserStore,
  coach: askCoach,
  onEvent,
  onChange(next) {
    view.value = viewOf(next);
    awaited.value = next.pending?.query;
  },
});

export const view: Signal<View> = signal(runner.view);
const awaited = signal<Query | undefined>(undefined);

// A component reads only the part that it draws, so that placing a peg draws one row again and not the page.
export const session = computed(() => view.value.game?.session);
export const finished = computed(() => view.value.game?.finished);
export const hints = computed(() => view.value.game?.hints);
export const notes = computed(() => (view.value.screen === "game" ? view.value.game?.notes : undefined));
export const draft = computed(() => view.value.draft);
export const tool = computed(() => view.value.tool);
export const waitingFor = computed(() => view.value.waitingFor);
export const screen = computed(() => (pastGame.value ? "past" : (view.value.screen ?? "game")));

/** A notice that has been up this long has been read, and the next move clears it away. */
const READING_MS = 5000;
let noticedAt = 0;
notice.subscribe(() => {
  noticedAt = performance.now();
});

export function act(action: Action): void {
  batch(() => {
    if (performance.now() - noticedAt > READING_MS) notice.value = "";
    refusal.value = null;
    void runner.dispatch(action);
  });
}

/** For an action that brings something else to the front. */
export function open(action: Action): void {
  batch(() => {
    dialog.value = null;
    pastGame.value = null;
    notice.value = "";
    act(action);
  });
}

function onEvent(event: SessionEvent): void {
  const { type, text } = event;
  if (type === "refused") {
    const reason = inPageWords(event.parts);
    if (event.action === "submit" || event.action === "pickColor") refusal.value = event.parts;
    else notice.value = event.action === "follow" ? `The address could not be followed. ${reason}` : reason;
  } else if (type === "notice" || type === "superseded") showNotice(text);
  else if (type === "draft" || type === "row" || type === "hint" || type === "changed" || type === "warning")
    spoken.value = text;
}

/** The work is cancelled as soon as the mid-end no longer waits for it. */
async function askCoach(query: Query): Promise<Answer> {
  const controller = new AbortController();
  const stopWatching = effect(() => {
    if (awaited.value !== query) controller.abort();
  });
  try {
    return await webPool.run("answerQuery", [query], controller);
  } catch (error) {
    throw new InputError(messageOf(error));
  } finally {
    stopWatching();
    // Cancelling ends a worker, and the next hint should not wait for another to load.
    if (controller.signal.aborted) webPool.warmUp();
  }
}

/** Code is compiled as it first runs, which would hold up the first peg. `step` is pure, so it can be run for nothing. */
export function warmUpMoves(): void {
  const { effects } = step(runner.state, { type: "pickColor", color: 0 });
  for (const effect of effects) if (effect.type === "save") revisionOf(formatSaved(effect.saved));
}

/** Stops the clock while the game is out of view, and follows what other tabs save. */
export function watchTab(): void {
  const setHidden = (hidden: boolean): void => {
    isHidden.value = hidden;
    if (!hidden) void runner.dispatch({ type: "refresh" });
  };
  document.addEventListener("visibilitychange", () => setHidden(document.hidden));
  addEventListener("pagehide", () => setHidden(true));
  addEventListener("pageshow", () => setHidden(document.hidden));
  computed(() => isHidden.value || dialog.value !== null || pastGame.value !== null).subscribe(
    (isPaused) => void runner.dispatch({ type: "pause", isPaused }),
  );
  screen.subscribe((name) => name === "game" && void runner.dispatch({ type: "refresh" }));
  addEventListener("storage", ({ key }) => {
    const inFront = view.value.helper ?? view.value.game;
    if (inFront && key === storageKeyOf(inFront.key)) void runner.dispatch({ type: "refresh" });
  });
}
