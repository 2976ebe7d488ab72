import { workerData } from "node:worker_threads";
import { runStrategyWorker } from "../../solver/strategy/strategy.ts";
import type { Job } from "./pool.ts";

const { board, options, shared }: Job = workerData;
runStrategyWorker(board, options, shared);
