// Everything is imported at once, since some bundlers cannot split a worker.
import { coachTasks } from "./coach-tasks.ts";
import { serveTasks } from "./serve.ts";
import { solverTasks } from "./solver-tasks.ts";

const serve = serveTasks(
  (name, report) => ({ ...solverTasks(report), ...coachTasks(report) })[name],
  (reply) => postMessage(reply),
);

addEventListener("message", ({ data }) => serve(data));
