import type { Spawn } from "./pool.ts";

/** `script` is node-worker.ts, wherever the build has put it. */
export function nodeSpawn(script: URL): Spawn {
  return (onReply, onFailure) => {
    // An import would load this even for a plain game, which needs no thread at all.
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    // A worker inherits Node's flags, and would refuse this one, which is only for a program given as text.
    const isEval = process.execArgv.some((flag) => flag.startsWith("--input-type"));
    const worker = new Worker(script, isEval ? { execArgv: [] } : {});
    worker.on("message", onReply).on("error", onFailure);
    worker.on("exit", (status) => onFailure(new Error(`a thread ended with status ${status}`)));
    return {
      post: (call) => worker.postMessage(call),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  };
}
