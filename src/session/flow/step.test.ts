import { describe, expect, test } from "vitest";
import { browser, miss, pick, start } from "../../../test/support/tabs.ts";
import { shareText, statistics, step } from "../../library/session.ts";
import { initialState, memoryStore } from "../index.ts";
import { bookmarkOf } from "./opening.ts";

const RESUME = { type: "resume" };
const NEXT = { type: "next" };
const HINT = { type: "hint" };
const CHALLENGE = { type: "follow", link: "challenge=ma1jjmi71tal&preset=rainbow" };
const out = (color) => ({ kind: "at-most", color, count: 0 });
const reopen = (game) => ({ type: "reopen", bookmark: bookmarkOf(game) });

test("step is pure, and its state survives JSON", () => {
  let state = initialState("seed", { now: 1, today: "2026-03-01", uptime: 0 });
  for (const action of [start(), ...pick(1, 2), { type: "submit", code: "0011" }, HINT, { type: "openHelper" }]) {
    const before = JSON.stringify(state);
    const result = step(state, action);
    expect(step(JSON.parse(before), action)).toEqual(result);
    expect(JSON.stringify(state)).toBe(before);
    state = result.state;
  }
  expect(state.game.session.game.rows).toHaveLength(1);
});

test.each([
  [{ type: "submit", code: "012" }, "has 3 pegs"],
  [{ type: "pickColor", color: 6 }, "from 0 to 5"],
  [{ type: "swap", from: 0, to: 4 }, "from 0 to 3"],
  [{ type: "copyRow", row: 1 }, "no rows"],
  [{ type: "redo" }, "not open"],
  [start({ pegs: 17 }), "1 to 16"],
  [{ type: "toString" }, "no action"],
])("%j is refused, and changes nothing", async (action, reason) => {
  const tab = browser().open();
  await tab.act(start(), ...pick(3));
  const before = tab.game();
  expect(await tab.act(action)).toContain(reason);
  expect(tab.game()).toBe(before);
});

describe("two tabs", () => {
  async function twoOnOneGame() {
    const { open, store } = browser();
    const [a, b] = [open(), open()];
    await a.act(start());
    await a.act(miss(a.game()));
    await b.act(RESUME);
    return { a, b, open, store };
  }

  test("the one that is behind never overwrites, learns no feedback, and keeps what was typed", async () => {
    const { a, b, open } = await twoOnOneGame();
    await a.act(...pick(5, 5, 5, 5));
    await b.act(miss(b.game(), 2), miss(b.game(), 3));
    expect(await a.act({ type: "submit" })).toMatch(/^This game has moved on[^\n]*not made\.$/);
    expect([a.rows(), a.draft()]).toEqual([b.rows(), "5555"]);
    await b.act(miss(b.game(), 4));
    await a.act({ type: "pause", isPaused: true }, { type: "close" });
    const third = open();
    await third.act(RESUME);
    expect(third.rows()).toHaveLength(4);
  });

  test("a peg or a note in one does not hold up a guess in the other", async () => {
    const { a, b } = await twoOnOneGame();
    await b.act({ type: "tool", tool: "notes" }, ...pick(2));
    expect(await a.act(miss(a.game()))).toMatch(/^Row 2/);
    expect(a.game().notes).toEqual([out(2)]);
  });

  test("a game that one has finished and left does not come back", async () => {
    const { a, b, store } = await twoOnOneGame();
    await b.win();
    await b.act({ type: "close" });
    expect(await a.act(miss(a.game()))).toMatch(/moved on.*You won in 2 turns/s);
    expect([store.keys(), (await store.readRecord()).length]).toEqual([[], 1]);
  });

  test.each([[[]], [[{ type: "close" }]], [[start({ daily: true })]]])(
    "a daily lost in one stands, after %j",
    async (after) => {
      const { open, store } = browser();
      const [a, b] = [open(), open()];
      for (const tab of [a, b]) await tab.act(start({ daily: true }));
      await b.lose();
      await b.act(...after);
      expect(await a.win()).toMatch(/moved on.*Out of turns/s);
      expect(statistics(await store.readRecord(), "2026-03-01")).toMatchObject({
        played: 1,
        won: 0,
        streak: { best: 0 },
      });
    },
  );

  test("a match that one has played out does not go on in the other", async () => {
    const { open, store } = browser();
    const [a, b] = [open(), open()];
    await a.act(start({ twoPlayer: true }), "0123", "0123", NEXT);
    await b.act(RESUME, NEXT, "4444", "0000", "4444", { type: "close" });
    expect(await a.act("5555")).toMatch(/moved on.*Player 2 wins the match/s);
    expect([a.runner.state.setter, store.keys()]).toEqual([null, []]);
  });
});

describe("a game left for later", () => {
  test.each([
    ["a puzzle", [start({ puzzle: true, seed: "a" }), ...pick(1)]],
    ["a peg", [start(), ...pick(1)]],
    ["a note", [start(), { type: "tool", tool: "notes" }, ...pick(1)]],
    ["a hint", [start(), HINT]],
    ["a match's first code", [start({ twoPlayer: true }), "0123"]],
  ])("is kept for %s", async (_, actions) => {
    const { open } = browser();
    const [tab, later] = [open(), open()];
    await tab.act(...actions);
    const { draft, notes, hints, session } = tab.game();
    await tab.act(start());
    await later.act(RESUME);
    expect(later.game()).toMatchObject({ draft, notes, hints, session: { id: session.id } });
  });

  test("is not kept if it holds nothing", async () => {
    const { open, store } = browser();
    await open().act(
      start({ daily: true }),
      start({ puzzle: true, seed: "a" }),
      start(),
      ...pick(1),
      { type: "erase" },
      start(),
      { type: "close" },
    );
    expect(store.keys()).toEqual([]);
  });

  test("one match never costs another", async () => {
    const { runner, act, game } = browser().open();
    await act(start({ twoPlayer: true }), "0123", "0123", NEXT, "4444");
    const { key } = game();
    await act(start({ twoPlayer: true }), "1111", "1111", { type: "resume", key });
    expect(
      runner
        .unfinishedGames()
        .map(({ session }) => session.match.points.length)
        .sort(),
    ).toEqual([0, 1]);
  });

  test("a reload keeps the hints, the clock and a puzzle's level", async () => {
    const { open, wait } = browser();
    const [tab, reloaded] = [open(), open()];
    await tab.act(start({ puzzle: true, level: "hard", seed: "abc" }));
    const first = await tab.act(HINT);
    wait(65);
    await tab.act({ type: "pause", isPaused: true });
    wait(600);
    await reloaded.act(reopen(tab.game()));
    expect(reloaded.game().hints.map(({ text }) => text)).toEqual([first]);
    expect(await reloaded.act(HINT)).not.toBe(first);
    expect(await reloaded.win()).toContain("1:05");
    await reloaded.act(NEXT);
    expect(reloaded.game().session.level).toBe("hard");
  });

  test("a solved challenge is shown solved by Back, and its link opens a replay that does not count", async () => {
    const { open, store } = browser();
    const tab = open();
    await tab.act(CHALLENGE);
    await tab.win();
    expect(await tab.act(...[NEXT, reopen(tab.game())])).toContain("You won");
    expect(await tab.act(NEXT, CHALLENGE)).toContain("already played this challenge");
    await tab.win();
    expect(statistics(await store.readRecord(), "2026-03-01")).toMatchObject({ played: 1, won: 1 });
  });

  test("a daily is not given up, and its replay says so before the first guess", async () => {
    const tab = browser().open();
    await tab.act(start({ daily: true }), "0000", { type: "close", giveUp: true }, start({ daily: true }));
    await tab.win();
    expect(shareText(tab.game().session)).toMatch(/^Mastermind 2026-03-01 2\/10\n/);
    expect(await tab.act({ type: "close" }, start({ daily: true }))).toContain("only that first attempt counts");
    expect(await tab.act(start({ daily: "2026-03-02" }))).toContain("does not add to your streak");
  });
});

describe("a store that fails", () => {
  const fail = () => {
    throw new Error("full");
  };

  test("is mentioned once, and play goes on from the rows in hand", async () => {
    const store = memoryStore();
    const { update } = store;
    const tab = browser(store).open();
    await tab.act(start({ daily: "2026-01-01" }), "0000");
    store.update = fail;
    expect((await tab.act("1111", "2222", start({ daily: "2026-01-01" }))).match(/not being saved/g)).toHaveLength(1);
    store.update = update;
    await tab.act("3333");
    expect(tab.runner.unfinishedGames()[0].session.game.rows).toHaveLength(4);
  });

  test("keeps a match's finished games until the record takes them", async () => {
    const store = memoryStore();
    const { open } = browser(store);
    await open({ store: { ...store, addToRecord: fail } }).act(
      start({ twoPlayer: true }),
      "0123",
      "0123",
      NEXT,
      "4444",
      "4444",
      { type: "close" },
    );
    expect(await store.readRecord()).toEqual([]);
    await open().act({ type: "tidy" });
    expect([(await store.readRecord()).length, store.keys()]).toEqual([2, []]);
  });
});

test("with Notes on a color is crossed off, and a row of held pegs is not played twice", async () => {
  const tab = browser().open();
  await tab.act(
    start({ secret: "5555" }),
    { type: "tool", tool: "notes" },
    ...pick(4),
    { type: "tool", tool: "hold" },
    ...pick(0, 1, 2, 3),
  );
  await tab.act(...[0, 1, 2, 3].map((slot) => ({ type: "pickSlot", slot })));
  expect(await tab.act({ type: "submit" }, { type: "submit" })).toContain("Every peg is held");
  expect([tab.game().notes, tab.rows().length, tab.draft()]).toEqual([[out(4)], 1, "0123"]);
});

test("an answer that comes after the next guess is dropped", async () => {
  let answer;
  const tab = browser().open({ coach: () => new Promise((resolve) => (answer = resolve)) });
  await tab.act(start({ secret: "5555" }));
  const asking = tab.runner.dispatch(HINT);
  await tab.act("0011");
  answer({ type: "hint", hint: { text: "stale", isLast: false } });
  await asking;
  expect(tab.game()).toMatchObject({ hints: [], session: { hints: [] } });
});

test("a step's facts replace the notes that they contradict, and both outlast a reload", async () => {
  const { open } = browser();
  const tab = open();
  const mark = (color, slot, value) => ({ type: "mark", color, slot, mark: value });
  await tab.act(start({ secret: "2345" }), { type: "submit", code: "0011" }, mark(0, 1, "certain"), mark(3, 0, "out"));
  expect(await tab.act(HINT)).toMatch(/slot 2 holds 0, but that is wrong/);
  const { facts } = tab.game().hints[0].steps[0];
  await tab.act({ type: "note", facts });
  expect(tab.game().notes).toEqual([{ kind: "not-at", color: 3, slot: 0 }, ...facts]);
  const later = open();
  await later.act(RESUME);
  expect(later.game()).toMatchObject({ notes: tab.game().notes, hints: tab.game().hints });
  expect(await later.act(mark(6, 0, "out"))).toMatch(/A color must be/);
});

test("the best guess is asked for apart, and counts as one hint however often", async () => {
  const tab = browser().open();
  await tab.act(start(), { type: "bestGuess" }, { type: "bestGuess" });
  expect(tab.game()).toMatchObject({ hints: [{ advice: { guess: [0, 0, 1, 2] } }], session: { hints: [0] } });
});
