// The English that each layer can need, so that a bundler leaves out the rest.

import { remarks as clues } from "../words/en/clues.ts";
import * as coach from "../words/en/coach.ts";
import { remarks as play } from "../words/en/play.ts";
import { remarks as record } from "../words/en/record.ts";
import { remarks as refusals } from "../words/en/refusals.ts";
import * as rules from "../words/en/rules.ts";
import { remarks as solver } from "../words/en/solver.ts";

export const OF_RULES = [refusals];
export const OF_CLUES = [refusals, clues];
export const OF_SOLVER = [refusals, solver];
export const OF_COACH = [refusals, solver, coach.remarks];
export const OF_ALL = [refusals, clues, solver, coach.remarks, play, record];

export const ENGLISH = { rules, coach };
