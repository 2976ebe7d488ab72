import { workerData } from "node:worker_threads";
import { helpStrategy } from "../../solver/strategy/strategy.ts";
import type { Job } from "./team.ts";

const { board, options, team }: Job = workerData;
helpStrategy(board, options, team);
