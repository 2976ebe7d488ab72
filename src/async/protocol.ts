// What passes between a pool and its workers. A worker takes one task at a time, so a reply needs no id.
import type { Refusal } from "../game/refusals.ts";
import type { coachTasks } from "./coach-tasks.ts";
import type { FILE_TASKS } from "./file-tasks.ts";
import type { solverTasks } from "./solver-tasks.ts";

/** Takes the share of the work that is done, from 0 to 1. */
export type Report = (done: number) => void;

export type Tasks = ReturnType<typeof solverTasks> & ReturnType<typeof coachTasks> & typeof FILE_TASKS;
export type TaskName = keyof Tasks;

export interface Call<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly args: Parameters<Tasks[Name]>;
}

/** A Node worker sends this, beside its replies, once it has had to fall back on the plain kernel. */
export const PLAIN_KERNEL = "plain kernel";

/** An InputError would lose its class on the way, so it goes as a refusal. */
export type Reply =
  | { readonly done: number }
  | { readonly result: unknown }
  | { readonly refusal: Refusal }
  | { readonly error: unknown };

/** What is used of Node's `Worker`, named here so that a caller needs no types of Node's. */
export interface Thread {
  on<Value>(event: string, listener: (value: Value) => void): this;
  postMessage(call: unknown): void;
  ref(): void;
  unref(): void;
  terminate(): unknown;
}
