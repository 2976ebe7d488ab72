import { attempt, InputError } from "../../game/errors.ts";
import { finishedGame, parseJson, readVersioned } from "../record.ts";
import type { Session } from "../session.ts";
/** Reads a record that must be sound throughout, as an import must. */
export function parseRecord(text: string): Session[] {
  return new RecordReader((session) => session).push(text).whole();
}

/** A shorter record is first tried as one JSON value, which is quicker. */
const LONGEST_UNSCANNED = 2 ** 23;

/** Reads a record in pieces, and holds only what `keep` makes of each game. */
export class RecordReader<T extends object> {
  private readonly scanner: RecordScanner<T | string>;
  private text: string | undefined = "";
  /** A game, or why it is unsound. */
  private readonly convert: (value: unknown) => T | string;

  constructor(keep: (session: Session) => T) {
    this.convert = (value) => {
      const session = attempt(() => finishedGame(value));
      return session instanceof InputError ? session.message : keep(session);
    };
    this.scanner = new RecordScanner(this.convert);
  }

  push(piece: string): this {
    const text = (this.text ?? "") + piece;
    if (this.text !== undefined && text.length <= LONGEST_UNSCANNED) this.text = text;
    else this.scan(text);
    return this;
  }

  /** Every game, or an InputError that names the first fault. */
  whole(): T[] {
    const games = this.list();
    if (!games) throw new InputError('This is not a whole Mastermind record, which is JSON with "format" and "games".');
    return games.map((game, index) => {
      if (typeof game === "string") throw new InputError(`Game ${index + 1} of the record: ${game}`);
      return game;
    });
  }

  /** Whatever is sound. Throws only for a newer format. */
  salvage(): { games: T[]; isDamaged: boolean } {
    const list = this.list();
    const games = (list ?? this.scanner.games).filter((game): game is T => typeof game !== "string");
    return { games, isDamaged: games.length !== list?.length };
  }

  private scan(text: string): void {
    this.text = undefined;
    this.scanner.push(text);
  }

  private list(): (T | string)[] | undefined {
    const games = this.text && readVersioned(this.text)?.games;
    if (Array.isArray(games)) return games.map(this.convert);
    this.scan(this.text ?? "");
    return this.scanner.end();
  }
}

const [QUOTE, BACKSLASH, NEWLINE, OPEN, CLOSE] = [...'"\\\n{}'].map((character) => character.charCodeAt(0));
/** Every stored game has this key, and nothing else in a record does. */
const GAME_KEY = '"startedAt"';
const PLACEHOLDER = "\0";

/**
 * Lifts the games out of a record's text as it arrives, however that is laid out and even if it is cut short or
 * damaged. A streaming JSON parser would stop at the first fault; this only matches braces, so it goes on past one.
 */
export class RecordScanner<T> {
  /** What `convert` made of each game found. */
  readonly games: T[] = [];
  /** The text so far, with a placeholder for each game. */
  private outline = "";
  /** The text that is not yet in the outline. Every position here counts from its start. */
  private rest = "";
  private readonly open: { start: number; isGame: boolean }[] = [];
  private stringStart: number | undefined;
  private scanned = 0;

  constructor(private readonly convert: (game: unknown) => T) {}

  push(text: string): void {
    const { open } = this;
    const rest = this.rest + text;
    let { stringStart, scanned: index } = this;
    let copied = 0;
    for (; index < rest.length; index++) {
      const character = rest.charCodeAt(index);
      if (stringStart !== undefined) {
        if (character === BACKSLASH) index++;
        // JSON has no line break in a string, so one ends a string whose quote was lost.
        else if (character === QUOTE || character === NEWLINE) {
          const object =
            index - stringStart === GAME_KEY.length - 1 && rest.startsWith(GAME_KEY, stringStart) && open.at(-1);
          if (object) object.isGame = true;
          stringStart = undefined;
        }
      } else if (character === QUOTE) stringStart = index;
      else if (character === OPEN) open.push({ start: index, isGame: false });
      else if (character === CLOSE) {
        const object = open.pop();
        const game =
          object?.isGame && object.start >= copied ? parseJson(rest.slice(object.start, index + 1)) : undefined;
        if (!object || game === undefined) continue;
        this.outline += rest.slice(copied, object.start) + JSON.stringify(PLACEHOLDER + this.games.length);
        this.games.push(this.convert(game));
        copied = index + 1;
      }
    }
    // Only what may yet turn out to be a game is held back.
    const held = open.slice(1).find(({ start }) => start >= copied)?.start ?? stringStart ?? rest.length;
    this.outline += rest.slice(copied, held);
    this.rest = rest.slice(held);
    for (const object of open) object.start -= held;
    this.stringStart = stringStart === undefined ? undefined : stringStart - held;
    this.scanned = index - held;
  }

  /** The record's list of games, or undefined if the text was not a whole record. Throws for a newer format. */
  end(): T[] | undefined {
    const list = readVersioned(this.outline + this.rest)?.games;
    if (!Array.isArray(list)) return undefined;
    const lifted = (item: unknown): T | undefined =>
      typeof item === "string" && item.startsWith(PLACEHOLDER) ? this.games[Number(item.slice(1))] : undefined;
    return list.map((item) => lifted(item) ?? this.convert(item));
  }
}
