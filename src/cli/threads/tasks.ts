import type { Worker } from "node:worker_threads";
import { InputError } from "../../game/errors.ts";
import { withProgress } from "../terminal/progress.ts";
import type { Reply, Tasks } from "./worker.ts";

/** A thread that runs the tasks of worker.ts, one at a time. It keeps the process alive only while it has one. */
export class TaskThread {
  private readonly worker: Worker;
  private readonly failure: Promise<never>;

  constructor() {
    // An import() would wait until the command's own modules are loaded, and a plain game needs no thread at all.
    const threads = process.getBuiltinModule("node:worker_threads");
    const worker = new threads.Worker(new URL("./worker.cjs", import.meta.url));
    worker.unref();
    this.worker = worker;
    this.failure = new Promise((_, reject) => {
      worker.on("error", (error) => reject(explained(error)));
      worker.on("exit", (code) => reject(new Error(`a thread ended with status ${code}`)));
    });
    this.failure.catch(() => {});
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    report?: (done: number) => void,
  ): Promise<ReturnType<Tasks[Name]>> {
    const { worker } = this;
    const replied = new Promise<ReturnType<Tasks[Name]>>((resolve, reject) => {
      worker.on("message", (reply: Reply) => {
        if ("done" in reply) report?.(reply.done);
        else if ("refusal" in reply) reject(new InputError(reply.refusal));
        else resolve(reply.result as ReturnType<Tasks[Name]>);
      });
    });
    worker.ref();
    worker.postMessage({ name, args });
    try {
      return await Promise.race([replied, this.failure]);
    } finally {
      worker.removeAllListeners("message").unref();
    }
  }

  stop(): void {
    void this.worker.terminate();
  }
}

function explained(error: NodeJS.ErrnoException): Error {
  const isOutOfMemory =
    error.code === "ERR_WORKER_OUT_OF_MEMORY" || /allocation failed|allocate memory|out of memory/i.test(error.message);
  return isOutOfMemory
    ? new InputError("There is not enough memory for this; try a smaller board, limit or file.")
    : error;
}

let first: TaskThread | undefined;

/** The thread for a command's own work. Calling this early lets it start while the command is still being read. */
export function mainTaskThread(): TaskThread {
  first ??= new TaskThread();
  return first;
}

/** Runs a task on that thread, with progress under `label` if it takes long. */
export function runTask<Name extends keyof Tasks>(
  label: string,
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  return withProgress(label, (report) => mainTaskThread().run(name, args, report));
}
