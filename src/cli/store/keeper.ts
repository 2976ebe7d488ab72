import { InputError, printable } from "../../game/errors.ts";
import { isUntouched, type Session } from "../../session/session.ts";
import { causeOf } from "../files.ts";
import { mustFinish } from "../process.ts";
import { printError } from "../terminal/output.ts";
import { homePath } from "./folder.ts";
import { addGames } from "./record-store.ts";
import { dropUnfinished, saveUnfinished, unfinishedDaily } from "./unfinished.ts";

/** Saves games as they are played. A store that fails is mentioned once, and never stops a game. */
export class Keeper {
  private hasWarned = false;
  /** Set on meeting a newer release's file, which must not be written over. */
  private isHandsOff = false;

  /** The daily's attempt under way, or else the fresh one. */
  dailyUnderWay(fresh: Session): Session {
    const underWay = this.guarded(() => unfinishedDaily(fresh));
    this.isHandsOff = this.hasWarned;
    return underWay ?? fresh;
  }

  /** True if the game can now be resumed. */
  save(session: Session): boolean {
    if (isUntouched(session) || this.isHandsOff) return false;
    return this.guarded(() => saveUnfinished(session) ?? true) ?? false;
  }

  discard(session: Session): void {
    if (!this.isHandsOff) this.guarded(() => dropUnfinished(session));
  }

  /** Moves a saved, finished game into the record, and returns that. If it cannot, the game's own file stays,
   * and resuming it files it later. */
  file(session: Session): Promise<readonly Session[]> {
    return mustFinish(this.addToRecord(session));
  }

  private async addToRecord(session: Session): Promise<readonly Session[]> {
    try {
      const { record } = await addGames([session]);
      this.discard(session);
      return record;
    } catch (error) {
      this.warn(error);
      return [];
    }
  }

  private guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.warn(error);
      return undefined;
    }
  }

  private warn(error: unknown): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    printError(
      error instanceof InputError
        ? error.message
        : `Games cannot be saved in ${printable(homePath())}: ${causeOf(error)}.`,
    );
  }
}
