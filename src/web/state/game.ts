// The game on the table.
import { batch, effect, signal } from "@preact/signals";
import type { Code, Color } from "../../game/code.ts";
import { presets } from "../../game/rules.ts";
import { openChosen } from "../../session/choices.ts";
import { describeRow } from "../../session/describe.ts";
import { keepHeld } from "../../session/draft.ts";
import { firstAttemptAt } from "../../session/first-attempts.ts";
import { canGoOn, cluesOf, isOver, type Session, submitGuess } from "../../session/session.ts";
import { askWhileWaiting, cancelWaiting } from "../coach/client.ts";
import { Editor } from "./editor.ts";
import { environment, show, spoken } from "./page.ts";
import { type Sitting, shelve, unshelve } from "./shelf.ts";
import { warnOfStorage } from "./storage.ts";

export const session = signal(openChosen({}, environment()));
export const editor = signal(new Editor(presets.classic, playRow));
export const crossed = signal<readonly Color[]>([]);
/** The finished daily on the table was not its date's first attempt. */
export const isRepeat = signal(false);

let origin: Pick<Sitting, "address" | "counts"> | undefined;
/** The id of the last game that is safely in the record. */
let filed = "";

/** The clock runs only while the page is in view. */
const clock = { banked: 0, since: performance.now(), isRunning: !document.hidden };

export function secondsTaken(): number {
  if (isOver(session.peek())) return session.peek().seconds;
  return Math.floor(clock.banked + (clock.isRunning ? Math.max(0, performance.now() - clock.since) / 1000 : 0));
}

function timed(current: Session): Session {
  return isOver(session.peek()) ? current : { ...current, seconds: secondsTaken(), playedAt: Date.now() };
}

function save(): void {
  const sitting = { session: timed(session.peek()), draft: editor.peek().draft.peek(), crossed: crossed.peek() };
  if (origin) shelve({ ...sitting, ...origin });
}

const DRAFT_SAVE_MS = 150;

// A row is saved at once. A peg is saved once it has been painted, or as the page goes.
session.subscribe(save);
effect(() => {
  editor.value.draft.value;
  crossed.value;
  const timer = setTimeout(save, DRAFT_SAVE_MS);
  return () => clearTimeout(timer);
});
addEventListener("pagehide", save);
document.addEventListener("visibilitychange", () => {
  Object.assign(clock, { banked: secondsTaken(), since: performance.now(), isRunning: !document.hidden });
  if (document.hidden) save();
});

/** Puts a game on the table. One that was under way stays on the shelf. */
export function sit(next: Sitting): void {
  const leaving = session.peek();
  cancelWaiting();
  save();
  const isRecorded = !isOver(leaving) || filed === leaving.id || !origin?.counts;
  const isNextOfMatch =
    isOver(leaving) &&
    next.session.match?.points.length === (leaving.match?.points.length ?? 0) + 1 &&
    next.session.game.rows.length === 0;
  if (origin && isRecorded && (isNextOfMatch || !canGoOn(leaving))) unshelve(leaving);
  origin = { address: next.address, counts: next.counts };
  history.replaceState(null, "", next.address ? `#${next.address}` : location.pathname + location.search);
  Object.assign(clock, { banked: next.session.seconds, since: performance.now() });
  batch(() => {
    session.value = next.session;
    editor.value = new Editor(next.session.game.rules, playRow, next.draft);
    crossed.value = next.crossed;
    isRepeat.value = false;
    show({ name: "game" });
  });
  if (isOver(next.session)) void file(next.session);
}

async function playRow(guess: Code): Promise<void> {
  const { mode, game } = session.peek();
  let secret: Code | undefined;
  if (mode === "adversary") {
    secret = await askWhileWaiting("The codemaker is thinking", (coach) =>
      coach.adversarySecret(game.rules, game.rows, guess),
    );
    if (!secret) return;
  }
  const next = timed(submitGuess(session.peek(), guess, secret));
  const rows = cluesOf(next);
  batch(() => {
    session.value = next;
    editor.peek().edit(keepHeld);
    spoken.value = rows
      .slice(-1)
      .map((row) => describeRow(game.rules, row, rows.length))
      .join();
  });
  if (isOver(next)) await file(next);
}

async function file(finished: Session): Promise<void> {
  if (!origin?.counts) return;
  try {
    const { addGames, loadRecord } = await import("./record-db.ts");
    await addGames([finished]);
    filed = finished.id;
    if (finished.mode === "daily")
      isRepeat.value =
        firstAttemptAt(finished, (await loadRecord()).record)?.id !== finished.id && session.peek() === finished;
  } catch (error) {
    warnOfStorage(error);
  }
}
