// Games in progress, a key each, so that a new game or a second tab never writes over one.
import * as v from "valibot";
import type { Color } from "../../game/code.ts";
import { type Draft, emptyDraft } from "../../session/draft.ts";
import { type Session, slotOf } from "../../session/session.ts";
import { fromStored, toStored } from "../../session/stored-game.ts";
import { guarded, keysFrom, load, remove, save } from "./storage.ts";

/** A game, with all that is on the table around it. */
export interface Sitting {
  readonly session: Session;
  readonly draft: Draft;
  /** The colors that the player has crossed off. */
  readonly crossed: readonly Color[];
  /** The address that started it, if one did. */
  readonly address: string;
  /** False for a game whose secret the player chose, which stays out of the record. */
  readonly counts: boolean;
}

const GAME = "game.";
const TAB_KEY = "mastermind.current";

export function freshSitting(session: Session, address = "", counts = true): Sitting {
  return { session, draft: emptyDraft(session.game.rules.pegs), crossed: [], address, counts };
}

export function shelve({ session, ...around }: Sitting): void {
  save(GAME + slotOf(session), { game: toStored(session), ...around });
  save("latest", { slot: slotOf(session) });
  guarded(() => sessionStorage.setItem(TAB_KEY, slotOf(session)));
}

export function unshelve(session: Session): void {
  remove(GAME + slotOf(session));
}

export function shelved(slot: string): Sitting | undefined {
  return load(GAME + slot, (fields) => {
    const fresh = freshSitting(fromStored(fields?.game));
    const { pegs, colors } = fresh.session.game.rules;
    const below = (limit: number): v.GenericSchema<number> =>
      v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));
    const around = v.object({
      draft: v.object({
        pegs: v.pipe(v.array(v.nullable(below(colors))), v.length(pegs)),
        chosen: v.nullable(below(pegs)),
        held: v.array(below(pegs)),
      }),
      crossed: v.array(below(colors)),
      address: v.string(),
      counts: v.boolean(),
    });
    const result = v.safeParse(around, fields);
    return result.success ? { ...fresh, ...result.output } : fresh;
  });
}

export function allShelved(): Sitting[] {
  return keysFrom(GAME).flatMap((key) => shelved(key.slice(GAME.length)) ?? []);
}

/** The game that this tab had before a reload. */
export function tabSitting(): Sitting | undefined {
  const slot = guarded(() => sessionStorage.getItem(TAB_KEY));
  return slot ? shelved(slot) : undefined;
}

/** The game that any tab played last. */
export function latestSitting(): Sitting | undefined {
  const slot = load("latest", (fields) => fields?.slot);
  return typeof slot === "string" ? shelved(slot) : undefined;
}
