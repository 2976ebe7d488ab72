import { counted } from "../../game/phrases.ts";
import type { Session } from "../../session/session.ts";
import { printError } from "../terminal/output.ts";
import { readRecord } from "./record-reader.ts";

/** The writer and its lock are loaded only when there is something to write. */
export async function addGames(incoming: readonly Session[]): Promise<{ record: Session[]; added: number }> {
  return (await import("./record-writer.ts")).writeGames(incoming);
}

/** Every finished game. A damaged record is mended on the way. */
export async function loadRecord(): Promise<Session[]> {
  const { sessions, isDamaged } = readRecord();
  if (isDamaged)
    await addGames([]).catch(() =>
      printError(`The record is damaged; ${counted(sessions.length, "game")} could be read.`),
    );
  return sessions;
}
