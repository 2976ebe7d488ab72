import { InputError } from "../game/errors.ts";
import type { Call, Reply, Report, TaskName, Tasks } from "./protocol.ts";

export interface TaskOptions {
  /** Ends the work at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Takes a rough share of the work that is done, from 0 to 1, at most ten times a second. */
  readonly onProgress?: Report | undefined;
}

/** What a pool needs of a platform's worker. */
export interface WorkerHandle {
  post(call: Call): void;
  /** Only a busy worker should keep a program alive. */
  setBusy?(isBusy: boolean): void;
  stop(): void;
}

/** After `onFailure`, the worker is of no more use. */
export type Spawn = (onReply: (reply: Reply) => void, onFailure: (error: unknown) => void) => WorkerHandle;

interface Job {
  readonly call: Call;
  readonly onProgress: Report | undefined;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Runs tasks on up to `size` workers, which are started as they are needed and then kept. Further tasks wait in turn. */
export class TaskPool {
  /** Each live worker, with its job if it has one. */
  private readonly workers = new Map<WorkerHandle, Job | undefined>();
  private readonly waiting = new Set<Job>();

  constructor(
    private readonly spawn: Spawn,
    private readonly size: number,
  ) {}

  /** Starts a worker before its first task. */
  warmUp(): void {
    if (this.workers.size === 0) this.addWorker();
  }

  async run<Name extends TaskName>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    { signal, onProgress }: TaskOptions = {},
  ): Promise<ReturnType<Tasks[Name]>> {
    signal?.throwIfAborted();
    let abort = (): void => {};
    try {
      const result = await new Promise((resolve, reject) => {
        const job = { call: { name, args }, onProgress, resolve, reject };
        abort = () => this.cancel(job, signal?.reason);
        signal?.addEventListener("abort", abort);
        this.waiting.add(job);
        this.startJobs();
      });
      return result as ReturnType<Tasks[Name]>;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  private startJobs(): void {
    for (const job of this.waiting) {
      const [idle] = [...this.workers].find(([, some]) => !some) ?? [];
      if (!idle && this.workers.size >= this.size) return;
      this.waiting.delete(job);
      try {
        const worker = idle ?? this.addWorker();
        worker.post(job.call);
        this.assign(worker, job);
      } catch (error) {
        job.reject(error);
      }
    }
  }

  private addWorker(): WorkerHandle {
    const worker = this.spawn(
      (reply) => this.takeReply(worker, reply),
      (error) => this.remove(worker, error),
    );
    this.assign(worker, undefined);
    return worker;
  }

  private assign(worker: WorkerHandle, job: Job | undefined): void {
    this.workers.set(worker, job);
    worker.setBusy?.(job !== undefined);
  }

  private takeReply(worker: WorkerHandle, reply: Reply): void {
    const job = this.workers.get(worker);
    if ("done" in reply) job?.onProgress?.(reply.done);
    if (!job || "done" in reply) return;
    this.assign(worker, undefined);
    if ("result" in reply) job.resolve(reply.result);
    else job.reject("refusal" in reply ? new InputError(reply.refusal) : reply.error);
    this.startJobs();
  }

  /** A busy worker cannot hear a message, so the only way to stop its task is to end it. */
  private cancel(job: Job, reason: unknown): void {
    this.waiting.delete(job);
    const [worker] = [...this.workers].find(([, some]) => some === job) ?? [];
    if (worker) this.remove(worker, reason);
    else job.reject(reason);
  }

  private remove(worker: WorkerHandle, error: unknown): void {
    this.workers.get(worker)?.reject(error);
    this.workers.delete(worker);
    worker.stop();
    // Later, so that jobs which the same signal is about to cancel do not each start a worker first.
    queueMicrotask(() => this.startJobs());
  }
}
