import type { Spawn } from "./pool.ts";
import type { Reply, Thread } from "./protocol.ts";
import { PLAIN_KERNEL } from "./protocol.ts";

/** `script` is node-worker.ts, wherever the build has put it. */
export function workerAt(script: URL): Thread {
  // An import would load this even for a plain game, which needs no thread at all.
  const threads = process.getBuiltinModule("node:worker_threads");
  // A worker inherits Node's flags, and would refuse this one, which is only for a program given as text.
  const isEval = process.execArgv.some((flag) => flag.startsWith("--input-type"));
  return new threads.Worker(script, isEval ? { execArgv: [] } : {});
}

export function nodeSpawn(start: () => Thread, onPlainKernel = (): void => {}): Spawn {
  return (onReply, onFailure) => {
    const worker = start();
    worker
      .on("message", (reply: Reply | typeof PLAIN_KERNEL) =>
        reply === PLAIN_KERNEL ? onPlainKernel() : onReply(reply),
      )
      .on("error", onFailure);
    worker.on("exit", (status: number) => onFailure(new Error(`a thread ended with status ${status}`)));
    return {
      post: (call) => worker.postMessage(call),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  };
}
