import { InputError } from "../../game/errors.ts";
import type { Coach, CoachCall, CoachReply } from "./worker.ts";

/** One worker is kept ready. Calls that overlap each get their own. */
let idle: Worker | undefined;

function spawn(): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    if (idle === worker) idle = undefined;
  });
  return worker;
}

export function warmUp(): void {
  idle ??= spawn();
}

/** The answer, or undefined once cancelled. A busy worker cannot hear a message, so cancelling ends it. */
export async function ask<Name extends keyof Coach>(
  call: CoachCall<Name>,
  signal: AbortSignal,
): Promise<ReturnType<Coach[Name]> | undefined> {
  if (signal.aborted) return undefined;
  const worker = idle ?? spawn();
  idle = undefined;
  try {
    const reply = await new Promise<CoachReply<Name> | undefined>((resolve, reject) => {
      signal.addEventListener("abort", () => resolve(undefined));
      worker.onmessage = ({ data }) => resolve(data);
      // A worker that cannot be loaded gives a plain event, with no message.
      worker.onerror = ({ message }) =>
        reject(
          message
            ? new Error(message)
            : new InputError("The coach could not be loaded; check the connection and try again."),
        );
      worker.postMessage(call);
    });
    if (!reply) return undefined;
    idle ??= worker;
    if ("refusal" in reply) throw new InputError(reply.refusal);
    return reply.answer;
  } finally {
    if (idle !== worker) worker.terminate();
    if (signal.aborted) warmUp();
  }
}
