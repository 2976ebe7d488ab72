// How many exercises of each lesson have been answered rightly at the first try.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { LessonName } from "../coach/lessons/names.ts";
import { printable } from "../game/errors.ts";
import { homeFolder } from "../store/file-store.ts";
import { causeOf, tolerating } from "../store/system-errors.ts";
import { updateFile } from "../store/update-file.ts";
import { words } from "../words/index.ts";
import { printError } from "./terminal/output.ts";

export type Progress = Readonly<Partial<Record<LessonName, number>>>;

const FILE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(1), right: v.record(v.string(), v.number()) }),
);

/** A lesson counts as learned after this many. */
const ENOUGH = 3;

const path = join(homeFolder(), "lessons.json");

export function isLearned(progress: Progress, rule: LessonName): boolean {
  return (progress[rule] ?? 0) >= ENOUGH;
}

export function readProgress(): Progress {
  const text = tolerating(["ENOENT", "ENOTDIR", "EACCES"], () => readFileSync(path, "utf8"));
  const file = v.safeParse(FILE, text);
  return file.success ? file.output.right : {};
}

let hasWarned = false;

/** A store that fails is mentioned once, and a file that cannot be read is left as it is. */
export function noteRightAnswer(rule: LessonName): void {
  try {
    mkdirSync(homeFolder(), { recursive: true });
    updateFile(path, `${path}.mastermind-lock`, (text) => {
      const { right } = v.parse(FILE, text ?? '{"format":1,"right":{}}');
      return JSON.stringify({ format: 1, right: { ...right, [rule]: (right[rule] ?? 0) + 1 } });
    });
  } catch (error) {
    if (!hasWarned) printError(words.terminal.io.notWritten(printable(path), causeOf(error)));
    hasWarned = true;
  }
}
