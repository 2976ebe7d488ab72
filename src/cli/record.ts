import type { Session } from "../session/index.ts";
import { homeFolder } from "../store/file-store.ts";
import { RecordFile } from "../store/record-file.ts";
import { words } from "../words/index.ts";
import { printRemark } from "./terminal/output.ts";
import { withProgress } from "./terminal/progress.ts";

const record = new RecordFile(homeFolder(), printRemark);

export function loadRecord(): Promise<Session[]> {
  return withProgress(words.play.waits.record, () => record.read());
}

export function importFile(path: string): Promise<{ added: number; offered: number }> {
  return withProgress(words.play.waits.importing, () => record.import(path));
}
