import fc from "fast-check";
import { expect, test } from "vitest";
import { browser, miss, pick, start } from "../../../test/support/tabs.ts";
import { parseClue, presets } from "../../library/index.ts";
import { step } from "../../library/session.ts";
import { dailyViewOf, viewOf } from "../index.ts";

const clue = (text) => parseClue(presets.classic, text);

test("a view is plain data, and has the secret only once the game is over", async () => {
  const tab = browser().open();
  await tab.act(start({ secret: "5432" }), "0011", ...pick(2));
  const { view } = tab.runner;
  expect(JSON.parse(JSON.stringify(view))).toEqual(view);
  expect(JSON.stringify(view)).not.toContain("5,4,3,2");
  expect(view).toMatchObject({
    screen: "game",
    nextSlot: 1,
    rows: [{ black: 0 }],
    game: { turnsLeft: 9, finished: null },
  });
  await tab.win();
  expect(tab.runner.view).toMatchObject({
    draft: null,
    actions: ["next"],
    game: { status: "won", finished: { game: { secret: [5, 4, 3, 2] } } },
  });
});

test.each([
  ["opening", 12],
  ["first-move", 7],
])("a clock that starts at the %s shows %i s", async (clockStart, seconds) => {
  const { open, wait } = browser();
  const tab = open({ clockStart });
  await tab.act(start());
  wait(5);
  await tab.act(...pick(0));
  wait(7);
  expect(tab.runner.view.clock).toEqual({ seconds, isRunning: true });
  await tab.act({ type: "pause", isPaused: true });
  wait(9);
  expect(tab.runner.view.clock).toEqual({ seconds, isRunning: false });
});

test("key pegs stay with the guess that they were picked for, when an earlier row is edited", async () => {
  const tab = browser().open();
  await tab.act({ type: "openHelper", rows: [clue("0012=1,1"), clue("0304=0,2")] });
  const { guess } = tab.runner.view.helper;
  await tab.act(
    { type: "feedback", feedback: { black: 2, white: 0 } },
    { type: "setRow", row: 1, clue: clue("0012=1,0") },
  );
  expect(tab.runner.view.helper.proposal.guess).not.toEqual(guess);
  await tab.act({ type: "submit" });
  expect(tab.rows()[2]).toEqual({ guess, black: 2, white: 0 });
});

test("the daily opens its game, and once that is finished its result", async () => {
  const { open, store } = browser();
  const tab = open();
  const daily = async () => dailyViewOf(await store.readRecord(), "2026-03-01");
  await tab.act((await daily()).open);
  await tab.win();
  const other = open();
  await other.act((await daily()).open);
  expect([(await daily()).finished.id, other.runner.view.game.status]).toEqual([tab.game().session.id, "won"]);
});

const SAMPLES = [
  ...["hint", "bestGuess", "erase", "next", "undo", "redo", "correct", "clear", "back"].map((type) => ({ type })),
  { type: "fill", code: [0, 1, 2, 3] },
  { type: "copyRow", row: 1 },
  { type: "deleteRow", row: 1 },
  { type: "feedback", feedback: { black: 1, white: 0 } },
  { type: "secret", code: [1, 1, 2, 2] },
  { type: "tool", tool: null },
];

test("no action that a view offers is refused", async () => {
  const moves = [
    ...SAMPLES.filter(({ type }) => !/hint|best/.test(type)),
    { type: "submit" },
    { type: "openHelper", rows: [clue("0011=1,0"), clue("2233=0,1")] },
    { type: "setChallenge" },
    "miss",
  ];
  const offered = new Set();
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...moves), { size: "medium" }), async (actions) => {
    const tab = browser().open({
      coach: () => ({ type: "proposal", proposal: { guess: [0, 0, 1, 2], remaining: 9, codes: [], text: "" } }),
    });
    await tab.act(start({ turns: 2 }));
    for (const action of actions) {
      await tab.act(action === "miss" ? miss(tab.game()) : action);
      const { state } = tab.runner;
      const samples = SAMPLES.filter(({ type }) => viewOf(state).actions.includes(type));
      for (const { type } of samples) offered.add(type);
      expect(samples.filter((sample) => step(state, sample).effects[0]?.event?.type === "refused")).toEqual([]);
    }
  });
  await fc.assert(property, { numRuns: 20 });
  expect(offered.size).toBe(SAMPLES.length);
});
