import { type Remote, wrap } from "comlink";
import { InputError } from "../../game/errors.ts";
import { waiting } from "../state/page.ts";
import type { Coach } from "./worker.ts";

export type Question<T> = (coach: Remote<Coach>) => Promise<T>;

interface Hand {
  readonly worker: Worker;
  readonly coach: Remote<Coach>;
  /** Rejects if the worker cannot be loaded. */
  readonly failure: Promise<never>;
}

/** One worker is kept ready. Questions that overlap each get their own. */
let idle: Hand | undefined;

function hire(): Hand {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () =>
      reject(new InputError("The coach could not be loaded; check the connection and try again.")),
    );
  });
  failure.catch(() => {
    if (idle?.worker === worker) idle = undefined;
  });
  return { worker, coach: wrap<Coach>(worker), failure };
}

export function warmUp(): void {
  idle ??= hire();
}

/** The answer, or undefined once cancelled. A busy worker cannot hear a message, so cancelling ends it. */
export async function ask<T>(question: Question<T>, signal: AbortSignal): Promise<T | undefined> {
  const hand = idle ?? hire();
  idle = undefined;
  const cancelled = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  try {
    const answer = await Promise.race([question(hand.coach), cancelled, hand.failure]);
    if (signal.aborted) return undefined;
    idle ??= hand;
    return answer;
  } finally {
    if (idle !== hand) hand.worker.terminate();
    if (signal.aborted) warmUp();
  }
}

export function cancelWaiting(): void {
  waiting.peek()?.onCancel();
}

/** Asks with the wait shown at the top of the page. It takes the place of any earlier wait. */
export async function askWhileWaiting<T>(label: string, question: Question<T>): Promise<T | undefined> {
  cancelWaiting();
  const controller = new AbortController();
  const wait = { label, onCancel: (): void => controller.abort() };
  waiting.value = wait;
  try {
    return await ask(question, controller.signal);
  } finally {
    if (waiting.peek() === wait) waiting.value = null;
  }
}
