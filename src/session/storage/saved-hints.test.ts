import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browser, start } from "../../../test/support/tabs.ts";

const HINTS = [{ type: "hint" }, { type: "hint" }, { type: "hint" }, { type: "bestGuess" }];
const textsOf = ({ hints }) =>
  hints.flatMap(({ text, steps = [], advice }) => [text, advice?.text, ...steps.map((step) => step.text)]);

async function resumed(text) {
  const { store, open } = browser();
  store.update("game", () => text);
  const tab = open();
  await tab.act({ type: "resume" });
  return { tab, store, open };
}

test("a save has no English, and gives the same hints back unless they are damaged", async () => {
  const { store, open } = browser();
  const tab = open();
  await tab.act(start({ secret: "2345" }), "0011", ...HINTS);
  const text = store.read(tab.game().key);
  expect(text).not.toMatch(/\w \w/);
  expect(textsOf((await resumed(text)).tab.game())).toEqual(textsOf(tab.game()));
  const damaged = (await resumed(text.replace('"clauses"', '"claws"'))).tab;
  expect([damaged.game().hints, damaged.rows()]).toEqual([[], tab.rows()]);
});

test("hints that were saved in English stay as they were, through another save too", async () => {
  const text = readFileSync("test/fixtures/hints-format-2.json", "utf8");
  const { tab, open } = await resumed(text);
  await tab.act({ type: "pickColor", color: 0 });
  const later = open();
  await later.act({ type: "resume" });
  expect([later.draft(), textsOf(later.game())]).toEqual(["0___", textsOf(JSON.parse(text))]);
});
