import { InputError } from "../game/errors.ts";
import { SuperBookNeeded } from "../solver/hint/book.ts";
import type { Call, Reply, Report, TaskName, Tasks } from "./protocol.ts";

/** Progress is sent at most this often. */
const REPORT_MS = 100;

/** A worker's handler for each call. */
export function serveTasks(
  taskNamed: (name: TaskName, report: Report) => Promise<Tasks[TaskName] | undefined>,
  loadSuperBook: () => Promise<void>,
  post: (reply: Reply) => void,
): (call: Call) => Promise<void> {
  return async ({ name, args }) => {
    let last = { at: performance.now(), done: -1 };
    const report = (done: number): void => {
      // A task that gives up one way for another would seem to go backward.
      if (performance.now() - last.at < REPORT_MS || done < last.done) return;
      last = { at: performance.now(), done };
      post({ done });
    };
    try {
      const task = await taskNamed(name, report);
      if (!task) throw new Error(`This worker has no task ${name}.`);
      const run = async (): Promise<unknown> => Reflect.apply(task, undefined, args);
      const result = await run().catch((error) => {
        if (error instanceof SuperBookNeeded) return loadSuperBook().then(run);
        throw error;
      });
      post({ result });
    } catch (error) {
      post(error instanceof InputError ? { refusal: error.refusal } : { error });
    }
  };
}
