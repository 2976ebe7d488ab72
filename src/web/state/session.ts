// The page's side of the mid-end: its state as signals, its events as messages, and the tab's life as actions.

import type { Signal } from "@preact/signals";
import { batch, computed, effect, signal } from "@preact/signals";
import { webPool } from "../../async/web-pool.ts";
import { InputError } from "../../game/errors.ts";
import type { Action, SessionEvent } from "../../session/flow/actions.ts";
import { draftOf } from "../../session/flow/editing.ts";
import { hasMoves } from "../../session/flow/saving.ts";
import type { Answer, Query, State } from "../../session/flow/state.ts";
import { step } from "../../session/flow/step.ts";
import { Runner } from "../../session/runner.ts";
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
  store: browserStore,
  coach: askCoach,
  onEvent,
  onChange(next) {
    state.value = next;
  },
});

export const state: Signal<State> = signal(runner.state);

// A component reads only the part that it draws, so that placing a peg draws one row again and not the page.
export const session = computed(() => state.value.game?.session);
export const hints = computed(() => state.value.game?.hints);
export const notes = computed(() => (state.value.helper || state.value.setter ? undefined : state.value.game?.notes));
export const draft = computed(() => draftOf(state.value));
export const tool = computed(() => state.value.tool);
export const pendingQuery = computed(() => state.value.pending?.query);
export const screen = computed(() => {
  if (pastGame.value) return "past";
  return state.value.helper ? "helper" : state.value.setter ? "setter" : "game";
});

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
    if (pendingQuery.value !== query) controller.abort();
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

/** Stops the clock until the first move and while the game is out of view, and follows what other tabs save. */
export function watchTab(): void {
  const setHidden = (hidden: boolean): void => {
    isHidden.value = hidden;
    if (!hidden) void runner.dispatch({ type: "refresh" });
  };
  document.addEventListener("visibilitychange", () => setHidden(document.hidden));
  addEventListener("pagehide", () => setHidden(true));
  addEventListener("pageshow", () => setHidden(document.hidden));
  const isWaiting = (): boolean => {
    const { game, elapsed } = state.value;
    return game !== null && !hasMoves(game) && elapsed < 1000;
  };
  computed(() => isHidden.value || dialog.value !== null || pastGame.value !== null || isWaiting()).subscribe(
    (isPaused) => void runner.dispatch({ type: "pause", isPaused }),
  );
  screen.subscribe((name) => name === "game" && void runner.dispatch({ type: "refresh" }));
  addEventListener("storage", ({ key }) => {
    const inFront = runner.state.helper ?? runner.state.game;
    if (inFront && key === storageKeyOf(inFront.key)) void runner.dispatch({ type: "refresh" });
  });
}
