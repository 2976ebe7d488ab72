// `mastermind/store`.

import { formatMessage } from "../game/message.ts";
import { inEnglish } from "../library/english.ts";
import { OF_ALL } from "../library/tables.ts";
import type { GameStore } from "../session/storage/store.ts";
import { sayIn } from "../words/say.ts";
import { homeFolder, storeIn } from "./file-store.ts";
export interface FileStoreOptions {
  /** By default the command's own, so that its games and yours are one record. */
  readonly folder?: string | undefined;
  /** Hears of damage in the record, which stops nothing. */
  readonly onWarning?: (text: string) => void;
}

/** Games in a folder, which any number of processes may share. */
export function fileStore({ folder = homeFolder(), onWarning }: FileStoreOptions = {}): GameStore {
  const store = storeIn(folder, (damage) => onWarning?.(formatMessage(sayIn(OF_ALL, damage))));
  return {
    keys: inEnglish(store.keys, OF_ALL),
    read: inEnglish(store.read, OF_ALL),
    update: inEnglish(store.update, OF_ALL),
    setAside: inEnglish(store.setAside, OF_ALL),
    readRecord: inEnglish(store.readRecord, OF_ALL),
    addToRecord: inEnglish(store.addToRecord, OF_ALL),
  };
}
