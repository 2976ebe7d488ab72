// Everything is imported at once, since some bundlers cannot split a worker.
import { loadSuperBook } from "./book-at-once.ts";
import { coachTasks } from "./coach-tasks.ts";
import type { Tasks } from "./protocol.ts";
import { serveTasks } from "./serve.ts";
import { solverTasks } from "./solver-tasks.ts";

const serve = serveTasks(
  async (name, report) => {
    const tasks: Partial<Tasks> = { ...solverTasks(report), ...coachTasks(report) };
    return tasks[name];
  },
  loadSuperBook,
  (reply) => postMessage(reply),
);

addEventListener("message", ({ data }) => serve(data));
