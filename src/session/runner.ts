import { attempt, InputError } from "../game/errors.ts";
import type { Moment } from "./calendar.ts";
import { localDate } from "./calendar.ts";
import type { Action, Effect, SessionEvent } from "./flow/actions.ts";
import { unfinishedGames } from "./flow/saving.ts";
import type { Answer, ClockStart, GameState, Query, Saved, State, Time } from "./flow/state.ts";
import { initialState } from "./flow/state.ts";
import { step } from "./flow/step.ts";
import { type View, viewOf } from "./flow/view.ts";
import { isNewerFormat } from "./record.ts";
import type { Session } from "./session.ts";
import { formatSaved, parseSaved } from "./storage/saved-format.ts";
import type { GameStore } from "./storage/store.ts";
import { memoryStore, replaceRevision } from "./storage/store.ts";
export interface RunnerOptions {
  /** Random text, from which every secret is drawn. */
  readonly seed: string;
  readonly now: () => Moment;
  /** Milliseconds that never jump, such as `performance.now`, for the game's clock. Without it, `now` serves. */
  readonly uptime?: () => number;
  readonly clockStart?: ClockStart;
  /** `answerQuery`, or a call to it in a worker. */
  readonly coach: (query: Query) => Answer | Promise<Answer>;
  /** Without one, games are kept in memory. */
  readonly store?: GameStore;
  readonly onEvent?: (event: SessionEvent, state: State) => void;
  readonly onChange?: (state: State) => void;
}

/** Holds the state, passes actions to `step`, and runs its effects against a store and a coach. */
export class Runner {
  private current: State;
  private readonly store: GameStore;
  /** Set while an action waits for the record. Later ones wait behind it, so that all are taken in order. */
  private blocked: Promise<unknown> | undefined;
  /** Keys whose text could be neither read nor set aside, and so must not be written over. */
  private readonly unreadable = new Set<string>();
  private hasWarned = false;

  constructor(
    private readonly options: RunnerOptions,
    private readonly takeStep = step,
  ) {
    this.store = options.store ?? memoryStore();
    this.current = initialState(options.seed, this.time(), options.clockStart);
  }

  get state(): State {
    return this.current;
  }

  /** The view as of now, which is later than the last action. */
  get view(): View {
    return viewOf(this.current, this.time().uptime);
  }

  /** The action takes hold at once, unless it needs the coach or the record. The promise waits for those too. */
  dispatch(action: Action): Promise<void> {
    return this.blocked ? this.blocked.then(() => this.dispatch(action)) : this.apply(action);
  }

  /** The games in the store that can be resumed, with the one last played first. */
  unfinishedGames(): GameState[] {
    return unfinishedGames(this.readSaved(undefined));
  }

  private time(): Time {
    const now = this.options.now();
    return { now: now.getTime(), today: localDate(now), uptime: this.options.uptime?.() ?? now.getTime() };
  }

  private async apply(action: Action): Promise<void> {
    const { state, effects } = this.takeStep(this.current, { ...action, time: this.time() });
    // A move is saved before anything shows of it, so a stale tab never learns a feedback that does not count.
    const move = effects.filter((effect) => effect.type === "save").find(({ isMove }) => isMove);
    const written = move && this.write(move);
    if (move && written === "stale")
      return this.apply({
        type: "conflict",
        key: move.saved.key,
        move: action.type === "conflict" ? action.move : action,
      });
    this.current = state;
    this.options.onChange?.(state);
    const running = move && written === "failed" ? [this.noteUnsaved(move)] : [];
    await Promise.all([...running, ...effects.filter((effect) => effect !== move).map((effect) => this.run(effect))]);
  }

  private async run(effect: Effect): Promise<void> {
    switch (effect.type) {
      case "tell":
        return this.tell(effect.event);
      case "ask":
        return this.ask(effect.id, effect.query);
      case "load":
        return this.load(effect);
      case "save":
        return this.write(effect) === "saved" ? undefined : this.noteUnsaved(effect);
      case "remove":
        return void this.guarded(() => replaceRevision(this.store, effect, undefined));
      case "archive":
        return this.archive(effect.key, effect.sessions);
      case "readRecord":
        return this.dispatch({ type: "record", record: await this.readRecord(effect.attemptKey) });
    }
  }

  private tell(event: SessionEvent): void {
    this.options.onEvent?.(event, this.current);
  }

  private async ask(id: string, query: Query): Promise<void> {
    // The step's events come first, even if the coach blocks.
    await undefined;
    let reply: Action;
    try {
      reply = { type: "answered", id, answer: await this.options.coach(query) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reply = { type: "unanswered", id, reason: error.refusal };
    }
    return this.dispatch(reply);
  }

  private async load({ key, withRecord, action }: Extract<Effect, { type: "load" }>): Promise<void> {
    if (!withRecord) return this.apply({ ...action, stored: { key, saved: this.readSaved(key) } });
    const loading = this.readRecord().then((record) => {
      this.blocked = undefined;
      // In a list, so that waiting actions go on without waiting for this one's effects.
      return [this.apply({ ...action, stored: { key, saved: this.readSaved(key), record } })];
    });
    this.blocked = loading;
    await Promise.all(await loading);
  }

  private readSaved(only: string | undefined): Saved[] {
    const keys = only === undefined ? (this.guarded(() => this.store.keys()) ?? []) : [only];
    return keys.flatMap((key) => {
      try {
        return this.readOrSetAside(key) ?? [];
      } catch (error) {
        this.unreadable.add(key);
        this.warn(error);
        return [];
      }
    });
  }

  private readOrSetAside(key: string): Saved | undefined {
    const text = this.store.read(key);
    const saved = text === undefined ? undefined : attempt(() => parseSaved(key, text));
    if (isNewerFormat(saved)) throw saved;
    if (!(saved instanceof InputError)) return saved;
    this.tell({ type: "notice", says: { kind: "set-aside", name: this.store.setAside(key) } });
    return undefined;
  }

  /** It is stale if the store has another revision. */
  private write({ saved, replaces }: Extract<Effect, { type: "save" }>): "saved" | "stale" | "failed" {
    const { key } = saved;
    const write = (): "saved" | "stale" =>
      replaceRevision(this.store, { key, revision: replaces }, formatSaved(saved)) ? "saved" : "stale";
    return (!this.unreadable.has(key) && this.guarded(write)) || "failed";
  }

  private noteUnsaved({ saved, replaces }: Extract<Effect, { type: "save" }>): Promise<void> {
    return this.apply({ type: "unsaved", key: saved.key, revision: replaces });
  }

  private async archive(key: string, sessions: readonly Session[]): Promise<void> {
    try {
      await this.store.addToRecord(sessions);
    } catch (error) {
      return this.warn(error);
    }
    return this.dispatch({ type: "archived", key, ids: sessions.map(({ id }) => id) });
  }

  private async readRecord(attemptKey?: string): Promise<readonly Session[]> {
    try {
      return await this.store.readRecord(attemptKey);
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

  /** A store that fails is mentioned once, and never stops a game. */
  private warn(error: unknown): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    this.tell({ type: "notice", says: error instanceof InputError ? error.refusal : { kind: "store-failed" } });
  }
}
