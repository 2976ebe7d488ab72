import { expect, test } from "vitest";
import { browser, miss, pick, start } from "../../../test/support/tabs.ts";
import { dailiesIn, formatRecord, linkTo, parseRecord, statistics } from "../../library/session.ts";

const [GIVE_UP, PLAY_ON, UNDO, NEXT] = ["giveUp", "playOn", "undo", "next"].map((type) => ({ type }));
const follow = (link) => ({ type: "follow", link });
const figures = async (store) => statistics(await store.readRecord(), "2026-03-01");

test("a game that is given up is lost, in a record that only format 3 holds, and in another tab", async () => {
  const { store, open } = browser();
  const [tab, other] = [open(), open()];
  await tab.act(start({ seed: "1" }), "0011");
  await other.act({ type: "resume" });
  expect(await tab.act(GIVE_UP)).toMatch(/^Given up\. The secret was/);
  expect(await other.act("2233")).toContain("Given up");
  const text = formatRecord(await store.readRecord());
  expect([JSON.parse(text).format, parseRecord(text), other.rows()]).toEqual([3, await store.readRecord(), tab.rows()]);
  expect([await figures(store), tab.runner.view.game.status]).toMatchObject([{ played: 1, won: 0 }, "lost"]);
});

test("giving up in a match scores as a code that held", async () => {
  expect(
    await browser()
      .open()
      .act(start({ twoPlayer: true }), "0011", GIVE_UP),
  ).toContain("Player 1 has 11 points");
});

test("after a loss the player may guess on, and it stays one loss", async () => {
  const { store, open } = browser();
  const tab = open();
  await tab.act(start({ turns: 2 }));
  expect(await tab.act(PLAY_ON)).toContain("Only a game that has run out");
  await tab.lose();
  const { bookmark } = tab.runner.view.game;
  expect(await tab.act(PLAY_ON)).toContain("still counts as lost");
  await tab.act({ type: "reopen", bookmark }, PLAY_ON);
  expect(tab.runner.unfinishedGames()).toHaveLength(1);
  const later = open();
  await later.act({ type: "resume" });
  expect(await later.win()).toContain("in 3 turns");
  expect(linkTo(later.game().session)).toMatch(/turns=2&.*result=x-/);
  await later.act(NEXT);
  expect([(await figures(store)).groups, later.runner.view.rules.turns]).toMatchObject([[{ played: 1, won: 0 }], 2]);
});

test("a repeated guess is queried once, and only where that is asked for", async () => {
  const tab = browser().open();
  const again = { type: "submit", code: "0011", queryRepeat: true };
  await tab.act(start({ secret: "5555" }), again);
  for (const rows of [2, 3]) {
    expect(await tab.act(again)).toContain("That is row 1 again");
    await tab.act(again);
    expect(tab.rows()).toHaveLength(rows);
  }
  expect(await tab.act("0011")).toContain("Row 4");
});

test("one undo serves the draft and the notes, back to the last guess", async () => {
  const tab = browser().open();
  const facts = [{ kind: "at-most", color: 0, count: 1 }];
  await tab.act(start({ secret: "5555" }), ...pick(0, 0, 1, 1), { type: "submit" }, ...pick(2, 3), {
    type: "note",
    facts,
  });
  await tab.act({ type: "copyRow", row: 1 }, { type: "note", facts: null }, { type: "fillWithColor", color: 4 });
  expect(tab.draft()).toBe("4444");
  await tab.act(UNDO, UNDO, UNDO);
  expect([tab.draft(), tab.game().notes]).toEqual(["23__", facts]);
  expect(await tab.act(UNDO, UNDO, UNDO, UNDO)).toContain("nothing to undo");
  expect([tab.draft(), tab.game().notes, tab.rows().length]).toEqual(["____", [], 1]);
});

test("a late daily is marked, and does not mend a streak", async () => {
  const { store, open, wait } = browser();
  const tab = open();
  for (const [daily, days] of [
    [true, 2],
    [true, 0],
    ["2026-03-02", 0],
  ]) {
    await tab.act(start({ daily }));
    await tab.win();
    wait(days * 86_400);
  }
  const record = await store.readRecord();
  expect(statistics(record, "2026-03-03").streak).toEqual({ current: 1, best: 1 });
  const days = dailiesIn(record, "2026-03").map(({ finished }) => finished && (finished.late ? "late" : "won"));
  expect([days.slice(0, 4), dailiesIn(record, "2024-02").length]).toEqual([["won", "late", "won", null], 29]);
});

test.each([{}, { preset: "super", turns: 7, hard: true }, { daily: true }, { puzzle: true, level: "easy" }])(
  "a link to a finished game of %j gives a friend the same game, and compares the results",
  async (choices) => {
    const [own, friend] = [browser().open(), browser().open({ seed: "friend" })];
    await own.act(start(choices));
    await own.win();
    const { session } = own.game();
    await friend.act(follow(`${linkTo(session)}.`));
    const { game, given, hard } = friend.game().session;
    expect([{ ...game, rows: session.game.rows }, given, hard]).toEqual([session.game, session.given, session.hard]);
    await friend.act(miss(friend.game()));
    expect(await friend.win()).toContain("You took 2 turns and 0:00, and your friend took 1 turn and 0:00. They win.");
  },
);

test("a friend's daily is compared with the attempt that counts", async () => {
  const tab = browser().open();
  await tab.act(start({ daily: true }));
  await tab.win();
  await tab.act(NEXT);
  expect(await tab.act(follow("daily=2026-03-01&result=x-9s"))).toContain("did not find the code. You win!");
});

test("a challenge link that is cut short anywhere says so", async () => {
  const tab = browser().open();
  await tab.act(start({ turns: 12 }));
  await tab.win();
  const link = linkTo(tab.game().session);
  // Up to its count of fields, it is a whole link as release 1 made them.
  for (let length = link.indexOf("&fields=") + 9; length < link.length; length++)
    expect(
      await browser()
        .open()
        .act(follow(link.slice(0, length))),
    ).toContain("cut short");
});

test("a puzzle's clock runs from its opening, and one that is only looked at is not kept", async () => {
  const { store, open, wait } = browser();
  const tab = open({ clockStart: "first-move" });
  await tab.act(start({ puzzle: true, level: "easy" }));
  wait(5);
  expect([tab.runner.view.clock.seconds, tab.runner.unfinishedGames()]).toEqual([5, []]);
  await tab.act(start());
  expect(store.keys()).toEqual([]);
});
