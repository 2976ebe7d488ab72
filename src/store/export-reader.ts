import { JSONParser } from "@streamparser/json";
import { attempt, type InputError } from "../game/errors.ts";
import { finishedGame, gamesOfExport, readVersioned } from "../session/record.ts";
import type { Session } from "../session/session.ts";

/**
 * Reads an export in pieces, and holds only what `keep` makes of each game, or why that game is unsound. Where the text
 * is damaged or is no export, `games` has those that came before the fault. Throws for a newer format.
 */
export async function readExport<T>(
  pieces: AsyncIterable<string>,
  keep: (session: Session) => T,
): Promise<{ games: (T | InputError)[]; isWhole: boolean }> {
  const games: (T | InputError)[] = [];
  let whole: unknown;
  let isBroken = false;
  const parser = new JSONParser({ paths: ["$", "$.games.*"] });
  parser.onValue = ({ value, parent, key, stack }) => {
    if (stack.length === 0) whole = value;
    else games.push(attempt(() => keep(finishedGame(value))));
    if (parent && key !== undefined) Reflect.set(parent, key, null);
  };
  parser.onError = () => {
    isBroken = true;
  };
  let isFirst = true;
  for await (const piece of pieces) {
    // A newer format need not be one JSON value, and its games would only look unsound.
    if (isFirst) readVersioned(piece.slice(0, 100));
    isFirst = false;
    parser.write(piece);
    if (isBroken) break;
  }
  return { games, isWhole: !isBroken && gamesOfExport(whole) !== undefined };
}
