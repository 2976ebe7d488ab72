// Reads, changes and replaces a small file, with no other writer in between.
//
// A writer makes its temporary file in a lock folder, and has the lock while that is the only file there. To break a
// lock is to delete that file, so a writer that was only suspended fails at its rename and starts again. Lock libraries
// would let it go on and overwrite newer data, which is why none is used.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { moveIntoPlace, sleepSync } from "./replace-file.ts";
import { tolerating } from "./system-errors.ts";

/** A write takes milliseconds, so a lock that lasts this long is a dead or suspended writer's. */
const PATIENCE_MS = 400;
const RETRY_MS = 20;
const WRITER = /^\d+-[\w-]+$/;

/** Undefined stands for no file. `change` may be called again. */
export function updateFile(path: string, lock: string, change: (text: string | undefined) => string | undefined): void {
  const firstSeen = new Map<string, number>();
  for (;;) {
    const name = `${process.pid}-${randomUUID()}`;
    const own = join(lock, name);
    try {
      tolerating(["EEXIST"], () => fs.mkdirSync(lock));
      // The folder or the file is gone if the last writer has just cleared up, or if this lock has been broken.
      const isDone = tolerating(["ENOENT"], () => {
        fs.writeFileSync(own, "", { flag: "wx" });
        const rivals = fs.readdirSync(lock).filter((other) => other !== name && WRITER.test(other));
        for (const rival of rivals) {
          if (!firstSeen.has(rival)) firstSeen.set(rival, performance.now());
          else if (performance.now() - (firstSeen.get(rival) ?? 0) > PATIENCE_MS)
            fs.rmSync(join(lock, rival), { force: true });
        }
        return rivals.length === 0 && updateUnderLock(path, own, change);
      });
      if (isDone) return;
    } finally {
      tolerating(["ENOENT", "ENOTEMPTY", "EEXIST", "EACCES", "EPERM"], () => {
        fs.rmSync(own, { force: true });
        fs.rmdirSync(lock);
      });
    }
    sleepSync(Math.random() * RETRY_MS);
  }
}

function updateUnderLock(path: string, own: string, change: (text: string | undefined) => string | undefined): true {
  const before = tolerating(["ENOENT"], () => fs.readFileSync(path, "utf8"));
  const text = change(before);
  if (text === before) return true;
  // Unlike the usual flag, this one fails if the file has been deleted.
  fs.writeFileSync(own, text ?? "", { flag: "r+" });
  if (text === undefined) fs.rmSync(path, { force: true });
  else moveIntoPlace(own, path);
  return true;
}
