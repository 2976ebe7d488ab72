// All work that may take long runs here, so that the main thread stays free for signals, keys and progress.

import { parentPort } from "node:worker_threads";
import type { Board, Code } from "../../game/code.ts";
import { attempt, InputError } from "../../game/errors.ts";
import type { Message } from "../../game/message.ts";
import type { Clue } from "../../game/rows.ts";
import type { RuleOptions, Rules } from "../../game/rules.ts";
import { rulesAround } from "../../game/rules.ts";
import { boardOf, sameBoard } from "../../game/variant.ts";
import type { Hint, HintOptions } from "../../solver/hint/hint.ts";
import { hint, nextGuess } from "../../solver/hint/hint.ts";
import type { PackedStrategy, Progress, SharedMemory, StrategyOptions } from "../../solver/strategy/strategy.ts";
import { runStrategy, runStrategyWorker } from "../../solver/strategy/strategy.ts";
import type { Verification } from "../../solver/strategy/verify.ts";
import { parseStrategyFile, replayStrategy } from "../../solver/strategy/verify.ts";
import type { coachTasks } from "./coach-tasks.ts";

function report(done: number): void {
  parentPort?.postMessage({ done });
}

/** Progress is sent at most this often. */
const REPORT_MS = 100;

const SOLVER_TASKS = {
  runStrategyWorker,
  nextGuess: (rules: Rules, rows: readonly Clue[], hard: boolean): Code => nextGuess(rules, rows, hard),
  /** The candidates come as one run of colors, since millions of arrays would stall the thread that receives them. */
  hint(rules: Rules, clues: readonly Clue[], options: HintOptions): { hint: Hint; colors: Uint8Array } {
    const result = hint(rules, clues, options);
    const colors = new Uint8Array(result.candidates.length * rules.pegs);
    for (const [index, code] of result.candidates.entries()) colors.set(code, index * rules.pegs);
    return { hint: { ...result, candidates: [] }, colors };
  },
  strategy(board: Board, options: StrategyOptions, shared: SharedMemory | undefined): PackedStrategy | null {
    let last = 0;
    const onProgress = ({ done }: Progress): void => {
      if (performance.now() - last < REPORT_MS) return;
      last = performance.now();
      report(done);
    };
    return runStrategy(board, options, { shared, onProgress });
  },
  /** The file's board, and its replay unless that is not the board wanted. */
  verify(text: string, options: RuleOptions): { board: Board; result: Verification | undefined } {
    const file = parseStrategyFile(text);
    return {
      board: boardOf(file.rules),
      result: sameBoard(rulesAround(file.rules, options), file.rules) ? replayStrategy(file) : undefined,
    };
  },
};

export type Tasks = typeof SOLVER_TASKS & ReturnType<typeof coachTasks>;

export type Reply = { readonly done: number } | { readonly result: unknown } | { readonly refusal: Message };

/** The coach is loaded only when it is asked for, since a plain hint or a strategy would wait for it too. */
async function taskNamed(name: keyof Tasks): Promise<Tasks[keyof Tasks]> {
  const tasks: Partial<Tasks> = SOLVER_TASKS;
  return tasks[name] ?? { ...SOLVER_TASKS, ...(await import("./coach-tasks.ts")).coachTasks(report) }[name];
}

parentPort?.on("message", async ({ name, args }: { name: keyof Tasks; args: unknown[] }) => {
  const task = await taskNamed(name);
  const result = attempt((): unknown => Reflect.apply(task, undefined, args));
  parentPort?.postMessage((result instanceof InputError ? { refusal: result.parts } : { result }) satisfies Reply);
});
