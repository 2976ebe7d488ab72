import { randomDigits, seededRandom } from "../../game/random.ts";
import type { Environment } from "../session.ts";
import type { Action, Effect, SessionEvent, Stored } from "./actions.ts";
import type { PendingQuery, Query, Revisioned, Saved, State } from "./state.ts";

const ID_LENGTH = 12;
/** Over 128 bits, which is the state of the generator. */
const SEED_LENGTH = 26;

/** Collects the new state and the effects of one step. It lives only inside `step`, which so stays pure. */
export class Transition {
  readonly effects: Effect[] = [];

  constructor(
    public state: State,
    private readonly action: Action,
  ) {}

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
  }

  /** Closes whatever was in front, and drops the query that it was waiting for. */
  bringToFront(changes: Partial<State>): void {
    this.set({ setter: null, helper: null, proposal: null, tool: null, pending: null, ...changes });
  }

  emit(effect: Effect): void {
    this.effects.push(effect);
  }

  tell(event: SessionEvent): void {
    this.emit({ type: "tell", event });
  }

  environment(): Environment {
    const random = seededRandom(this.state.seed);
    this.set({ seed: randomDigits(SEED_LENGTH, random) });
    return { ...this.state.time, random };
  }

  newId(): string {
    return randomDigits(ID_LENGTH, this.environment().random);
  }

  /** Takes the place of any query that is pending. */
  ask(query: Query, context: Omit<PendingQuery, "id" | "query"> = {}): void {
    const id = this.newId();
    this.set({ pending: { id, query, ...context } });
    this.emit({ type: "ask", id, query });
  }

  /**
   * What the store has under `key`, or under every key. If the action did not bring that, this asks for it and returns
   * undefined. The caller then stops, and the action comes again with what it needs.
   */
  load(key?: string, withRecord = false): Stored | undefined {
    const { stored, time: _, ...action } = this.action;
    const hasKey = stored?.key === undefined || stored.key === key;
    if (stored && hasKey && (stored.record || !withRecord)) return stored;
    // Asking again for all that an earlier pass needed keeps two needs from taking turns for ever.
    this.emit({
      type: "load",
      key: !stored || stored.key === key ? key : undefined,
      withRecord: withRecord || stored?.record !== undefined,
      action,
    });
    return undefined;
  }

  /** Saves the next revision, and returns it. The player is told of a move only if the store accepts this. */
  save(saved: Saved, isMove: boolean): number {
    // Revisions follow the clock, so a key that is removed and used again does not repeat one.
    const revision = Math.max(saved.revision + 1, Math.floor(this.state.time.now));
    this.emit({ type: "save", saved: { ...saved, revision }, replaces: saved.revision, isMove });
    return revision;
  }

  remove({ key, revision }: Revisioned): void {
    if (revision > 0) this.emit({ type: "remove", key, revision });
  }
}

/** What to do for each of these actions. A handler refuses one by throwing an InputError. */
export type Handlers<Some extends { readonly type: string }> = {
  readonly [Type in Some["type"]]: (transition: Transition, action: Extract<Some, { type: Type }>) => void;
};
