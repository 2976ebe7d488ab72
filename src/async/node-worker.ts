import { parentPort } from "node:worker_threads";
import { whenEngineLacksMemory } from "../solver/kernel/simd.ts";
import { loadSuperBook } from "./book-on-demand.ts";
import type { Report, TaskName, Tasks } from "./protocol.ts";
import { PLAIN_KERNEL } from "./protocol.ts";
import { serveTasks } from "./serve.ts";
import { solverTasks } from "./solver-tasks.ts";

/** The rest is loaded only when it is asked for, since a plain hint or a strategy would wait for it too. */
async function taskNamed(name: TaskName, report: Report): Promise<Tasks[TaskName] | undefined> {
  const among = (tasks: Partial<Tasks>): Tasks[TaskName] | undefined => tasks[name];
  return (
    among(solverTasks(report)) ??
    among((await import("./coach-tasks.ts")).coachTasks(report)) ??
    among((await import("./file-tasks.ts")).FILE_TASKS)
  );
}

whenEngineLacksMemory(() => parentPort?.postMessage(PLAIN_KERNEL));

parentPort?.on(
  "message",
  serveTasks(taskNamed, loadSuperBook, (reply) => parentPort?.postMessage(reply)),
);
