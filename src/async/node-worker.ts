import { parentPort } from "node:worker_threads";
import type { Report, TaskName, Tasks } from "./protocol.ts";
import { serveTasks } from "./serve.ts";
import { solverTasks } from "./solver-tasks.ts";

/** The coach is loaded only when it is asked for, since a plain hint or a strategy would wait for it too. */
async function taskNamed(name: TaskName, report: Report): Promise<Tasks[TaskName]> {
  const solver = solverTasks(report);
  const some: Partial<Tasks> = solver;
  return some[name] ?? { ...solver, ...(await import("./coach-tasks.ts")).coachTasks(report) }[name];
}

parentPort?.on(
  "message",
  serveTasks(taskNamed, (reply) => parentPort?.postMessage(reply)),
);
