import { expect, test } from "vitest";
import { browser, pick } from "../../../test/support/tabs.ts";
import { fits, parseClues, presets } from "../../library/index.ts";
import { setUpPosition } from "../../library/session.ts";
import { nameCode } from "../../words/en/rules.ts";
import { rowsAsText } from "../helper-setup.ts";

const OPEN = { type: "openHelper", key: "helper" };
const [UNDO, REDO, SUBMIT] = ["undo", "redo", "submit"].map((type) => ({ type }));
const SLIP = "2002=1,1\n0403=2,0\n0101=2,0";
const scored = (black, white) => [{ type: "feedback", feedback: { black, white } }, SUBMIT];

async function helperWith(text, choices = {}, { open } = browser()) {
  const tab = open();
  const position = () => tab.runner.state.helper.position;
  const setUp = (next, rows = rowsAsText(position())) =>
    tab.act({ type: "setUp", position: setUpPosition(position(), next, rows) });
  await tab.act(OPEN);
  await setUp(choices, text);
  return { ...tab, position, setUp, named: () => tab.rows().map(({ guess }) => nameCode(position().rules, guess)) };
}

test.each([
  ["a new row", [{ type: "setRow", row: 4, clue: { guess: [5, 5, 5, 5], black: 0, white: 0 } }]],
  ["a correction", [{ type: "setRow", row: 1, clue: { guess: [2, 0, 0, 2], black: 0, white: 2 } }]],
  ["a deleted row", [{ type: "deleteRow", row: 2 }]],
  ["clearing", [{ type: "clear" }]],
  ["a secret", [{ type: "edit", target: "secret" }, "0123"]],
  ["a secret with its corrections", [{ type: "secret", code: [5, 5, 5, 5], correct: true }]],
  [
    "another board",
    [{ type: "setUp", position: { rules: presets.super, hard: true, rows: [], given: 0, secret: null } }],
  ],
])("undo takes back %s whole, even after a reload, and redo makes it again", async (_, actions) => {
  const shared = browser();
  const tab = await helperWith(SLIP, {}, shared);
  const before = tab.position();
  await tab.act(...actions);
  const after = tab.position();
  expect(after).not.toEqual(before);
  const { runner, act } = shared.open();
  await act(OPEN, UNDO);
  expect(runner.state.helper.position).toEqual(before);
  await act(REDO);
  expect(runner.state.helper.position).toEqual(after);
});

test("a corrected row keeps its old score, and the secret checks the rows that follow", async () => {
  const tab = await helperWith(SLIP);
  expect(await tab.act({ type: "secret", code: [0, 1, 2, 3] })).toContain("Row 1 should be 0 black and 2 white");
  await tab.act({ type: "correct" });
  expect(tab.rows()[0]).toEqual({ guess: [2, 0, 0, 2], black: 0, white: 2, was: { black: 1, white: 1 } });
  expect(await tab.act(...pick(5, 5, 5, 5), ...scored(1, 0))).toContain("Row 4 should be 0 black and 0 white");
});

test("rows that came with no history are taken back one by one", async () => {
  const { act, rows } = browser().open();
  expect(await act({ type: "openHelper", rows: parseClues(presets.classic, SLIP) }, UNDO)).toContain(
    "Row 3 is taken back",
  );
  expect(await act(UNDO, UNDO, UNDO)).toContain("nothing to undo");
  await act(REDO, REDO);
  expect(rows()).toHaveLength(2);
});

test("a row needs its feedback, and the proposed guess comes back once a stray peg is erased", async () => {
  const tab = await helperWith("");
  expect(await tab.act(...scored(1, 0), SUBMIT)).toContain("key pegs first");
  const proposed = tab.draft();
  await tab.act(...pick(5));
  expect(tab.draft()).toBe("5___");
  await tab.act({ type: "erase" });
  expect([tab.rows().length, tab.draft()]).toEqual([1, proposed]);
});

test("it keeps to hard mode and the turn limit, but a riddle has none", async () => {
  const rows = "0011=1,0\n0233=0,1";
  const fitsRows = (tab) => tab.rows().every((row) => fits([...tab.draft()].map(Number), row));
  const hard = await helperWith(rows, { hard: true, turns: 3 });
  expect([await helperWith("0012=2,0"), await helperWith("0012=2,0", { hard: true })].map(fitsRows)).toEqual([
    false,
    true,
  ]);
  expect(await hard.act(...pick(5, 5, 5, 5), ...scored(0, 0))).toContain("The turns have run out");
  expect(await hard.act(...scored(0, 0))).toContain("no row can be added");
  const riddle = await helperWith(rows, { turns: 2 });
  expect(await riddle.act(...pick(5, 5, 5, 5), ...scored(0, 0))).toMatch(/^Row 3.*Play/ms);
});

test("a change of colors or labels never changes a peg", async () => {
  const tab = await helperWith("2234=1,0", { labels: "123456" });
  const before = tab.named();
  const { names } = tab.position().rules;
  for (const choices of [
    { palette: [...names.slice(1), "White"] },
    { palette: names.slice(1), labels: "ABCDE" },
    { labels: "123456", turns: 8 },
  ]) {
    expect(await tab.setUp(choices)).toContain("set up");
    expect(tab.named()).toEqual(before);
  }
  await tab.setUp({}, "2 2 3 4=2,0\n0000=0,0");
  expect(tab.named()).toEqual([...before, "Blue, Blue, Blue, Blue"]);
  expect(() => tab.setUp({ palette: names.with(1, "White") })).toThrow("It has Red, and this board does not");
  expect(() => tab.setUp({ pegs: 5 })).toThrow("It has 4 pegs");
});

test("a tab that is behind takes the other's rows", async () => {
  const shared = browser();
  const a = await helperWith("0011=1,0", {}, shared);
  const b = shared.open();
  await b.act(OPEN, ...scored(0, 1));
  expect(await a.act({ type: "clear" })).toContain("moved on");
  expect(a.rows()).toEqual(b.rows());
  expect(a.rows()).toHaveLength(2);
});

test("a guess being entered outlasts changes above it, and an edit as text keeps the turn limit", async () => {
  const tab = await helperWith("0011=1,0", { turns: 2 });
  await tab.act(...pick(5, 5, 4, 4), UNDO, REDO, { type: "deleteRow", row: 1 }, UNDO);
  await tab.setUp({ turns: 2, labels: "ABCDEF" });
  expect(tab.draft()).toBe("5544");
  await tab.act(...scored(0, 0));
  expect(await tab.setUp({ turns: 2 }, rowsAsText(tab.position()).replace("=1,0", "=1,1"))).toContain(
    "turns have run out",
  );
});
