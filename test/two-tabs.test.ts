// A model-based test: two tabs over one store, whose record answers late, act, reload and die at random.
import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { attemptKey, firstAttempts } from "../src/session/first-attempts.ts";
import { bookmarkOf } from "../src/session/flow/opening.ts";
import { memoryStore } from "../src/session/index.ts";
import { parseSaved } from "../src/session/storage/saved-format.ts";
import { browser, miss, start } from "./support/tabs.ts";

const settle = () => new Promise(setImmediate);

/** The real thing, and the model: all that a player has been shown, which must stay true. */
class World {
  store = memoryStore();
  browser = browser(this.store);
  /** Reads and writes of the record that have not happened yet. */
  late = [];
  tabs = [0, 1].map(() => this.open());
  rowsShown = new Map();
  firstResults = new Map();
  helperRows = [];
  conflicts = 0;

  open() {
    const life = { isDead: false };
    const later = (work) => (argument) =>
      new Promise((resolve) => this.late.push(() => work(argument).then((result) => life.isDead || resolve(result))));
    const { runner } = this.browser.open({
      store: { ...this.store, readRecord: later(this.store.readRecord), addToRecord: later(this.store.addToRecord) },
      coach: () => new Promise(() => {}),
      onEvent: (event, state) => this.see(event, state),
    });
    return { runner, life };
  }

  see(event, { game, helper }) {
    if (event.type === "superseded") this.conflicts++;
    if (event.type === "row" && helper) this.helperRows = [...this.helperRows, event.row];
    else if (event.type === "row") {
      const { id, game: played } = game.session;
      this.rowsShown.set(id, [...(this.rowsShown.get(id) ?? played.rows.slice(0, -1)), event.row]);
    }
    const key = event.type === "finished" && attemptKey(game.session);
    if (key && !this.firstResults.has(key)) this.firstResults.set(key, game.session);
  }

  /** It runs after every move, so it uses Node's assertions, which cost far less. */
  async check() {
    const saved = this.store.keys().map((key) => parseSaved(key, this.store.read(key)));
    const games = saved.filter(({ session }) => session);
    const record = await this.store.readRecord();
    const finished = [...record, ...games.flatMap(({ unrecorded }) => unrecorded)];
    const kept = [...finished, ...games.map(({ session }) => session)];
    for (const [id, rows] of this.rowsShown) assert.deepEqual(kept.find((some) => some.id === id)?.game.rows, rows);
    assert.deepEqual(saved.find(({ position }) => position)?.position.rows ?? [], this.helperRows);
    assert.equal(new Set(record.map(({ id }) => id)).size, record.length);
    for (const [key, { id, game }] of this.firstResults)
      expect(firstAttempts(finished).get(key)).toMatchObject({ id, game });
  }
}

const act = (makeAction) => (world, index) => {
  const { runner } = world.tabs[index];
  const action = makeAction(runner.state, runner);
  if (action) void runner.dispatch(action);
};

/** Ends a tab, with or without the chance to save, and opens another in its place. */
const replace = (last, first) => (world, index) => {
  const { runner, life } = world.tabs[index];
  const { game } = runner.state;
  if (last) void runner.dispatch(last);
  life.isDead = true;
  world.tabs[index] = world.open();
  void world.tabs[index].runner.dispatch(first(game));
};

const resume = () => ({ type: "resume", otherwise: { turns: 3 } });
const reload = (game) => (game ? { type: "reopen", bookmark: bookmarkOf(game) } : resume());
const guess = (shift) =>
  act(({ game, setter, helper }) => {
    const clue = { guess: [shift, 0, 0, 0], black: 0, white: 0 };
    if (helper) return { type: "setRow", row: helper.position.rows.length + 1, clue };
    return setter ? { type: "submit", code: "0123" } : game && miss(game, shift);
  });

const MOVES = {
  win: [4, guess(0)],
  miss: [4, guess(1)],
  missOtherwise: [4, guess(2)],
  peg: [2, act(() => ({ type: "pickColor", color: 1 }))],
  game: [1, act(() => start({ turns: 3 }))],
  daily: [3, act(() => start({ daily: true }))],
  challenge: [1, act(() => ({ type: "follow", link: "challenge=ma1jjmi71tal&preset=rainbow&turns=2" }))],
  match: [1, act(() => start({ twoPlayer: true, turns: 2 }))],
  next: [2, act(() => ({ type: "next" }))],
  helper: [1, act(() => ({ type: "openHelper", key: "helper" }))],
  resume: [3, act(resume)],
  resumeOldest: [1, act((_, runner) => ({ type: "resume", key: runner.unfinishedGames().at(-1)?.key }))],
  refresh: [1, act(() => ({ type: "refresh" }))],
  tidy: [1, act(() => ({ type: "tidy" }))],
  reload: [2, replace({ type: "pause", isPaused: true }, reload)],
  close: [2, replace({ type: "close" }, resume)],
  crash: [1, replace(undefined, reload)],
  recordAnswers: [6, (world) => world.late.shift()?.()],
  timePasses: [1, (world, index) => world.browser.wait(index ? 5 : 25 * 3600)],
};

const move = fc.oneof(...Object.entries(MOVES).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })));

test("no row is lost, no game is recorded twice, and a daily's first result never changes", async () => {
  const seen = { conflicts: 0, firstResults: 0, recorded: 0 };
  const property = fc.asyncProperty(
    fc.array(fc.tuple(move, fc.nat(1)), { maxLength: 80, size: "max" }),
    async (moves) => {
      const world = new World();
      for (const [name, index] of moves) {
        MOVES[name][1](world, index);
        await settle();
        await world.check();
      }
      seen.conflicts += world.conflicts;
      seen.firstResults += world.firstResults.size;
      seen.recorded += (await world.store.readRecord()).length;
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
  // The runs must reach what they are about.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(100);
});
