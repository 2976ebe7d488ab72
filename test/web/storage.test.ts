import { join } from "node:path";
import { expect, test } from "vitest";
import stored from "../fixtures/browser-format-1.json" with { type: "json" };
import format2 from "../fixtures/browser-format-2.json" with { type: "json" };
import modes from "../fixtures/browser-modes-format-1.json" with { type: "json" };
import { useBoard } from "../support/board.ts";
import { player, ROOT } from "../support/command.ts";
import { secretOf } from "../support/games.ts";

const visit = useBoard();
const RECORD = join(ROOT, "test/fixtures/record-format-1.json");
const typed = (seed) => secretOf(seed).replaceAll(" ", "");
const withStored = (entries) =>
  `if (location.host && !localStorage.length) Object.assign(localStorage, ${JSON.stringify(entries)})`;
const withBothStores = (fixture, version) => `${withStored(fixture.localStorage)};
  if (location.host) Object.assign(indexedDB.open("mastermind", ${version}), {
    onupgradeneeded({ target }) {
      const store = target.result.createObjectStore("games");
      for (const [key, games] of Object.entries(${JSON.stringify(fixture.indexedDB)})) store.put(games, key);
    },
    onsuccess: ({ target }) => target.result.close(),
  })`;
const localValues = (page) => page.evaluate(() => Object.values(localStorage));

test("two tabs count every game, and any of them opens in review", async () => {
  const one = await visit("seed=a");
  const two = await one.newTab("seed=b");
  await Promise.all([one.play(typed("a")), two.play("0000", typed("b"))]);
  await two.page.reload();
  await one.press("Statistics");
  await one.sees("Played 2, won 2. Your wins take 1.50 guesses on average; perfect play takes 4.34.");
  await one.isAccessible();
  await one.press(/won in 2 turns/);
  await one.sees("turning point");
  await one.isAccessible();
});

test("a record moves between the terminal and the board, and importing twice adds nothing", async () => {
  const { page, press, sees } = await visit();
  await press("Statistics");
  for (const message of ["Added 9 games.", "Added 0 games; 9 were in the record already."]) {
    await page.getByLabel("Import").setInputFiles(RECORD);
    await sees(message);
  }
  await page
    .getByLabel("Import")
    .setInputFiles({ name: "other.json", mimeType: "application/json", buffer: Buffer.from("[]") });
  await sees("not a whole Mastermind record");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Export")]);
  expect(player().json(["stats", "--import", await download.path()]).added).toBe(9);
});

test("what the first release stored opens whole", async () => {
  const entries = Object.fromEntries(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)]));
  const { page, press, draft, played, button, sees } = await visit("", { before: withStored(entries) });
  expect([
    await draft(),
    await played(),
    await button("Pink, 7, crossed off").count(),
    await page.getAttribute("html", "data-theme"),
  ]).toEqual(["1___", 1, 1, "dark"]);
  await press("More games", /^Help at a board/);
  await sees("256 codes fit");
});

test("so do its challenge, daily, puzzle, match and record", async () => {
  const { page, press, play, draft, played, button, sees } = await visit("challenge=ma1jjmi71tal&preset=rainbow", {
    before: withBothStores(modes, 1),
  });
  const resume = async (name) => {
    await press("More games");
    await page.getByText("Go on with 3 unfinished games").click();
    await press(name);
  };
  expect(await played()).toBe(1);
  await resume(/puzzle.*0 rows/);
  expect([await draft(), await button("Green, 2, crossed off").count()]).toEqual(["01__", 1]);
  await resume(/daily.*2 rows/);
  await resume(/two-player/);
  await press("Next game");
  await sees("Player 2, set a code");
  await play("4444", "4444");
  await sees("Player 1 has 2 points, Player 2 has 1 point.");
  await press("Statistics");
  await sees("Played 2, won 2");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "mastermind", version: 3 }]);
});

test("what is stored in format 2 opens whole", async () => {
  const { press, button, sees } = await visit("", { before: withBothStores(format2, 2) });
  await sees(/Beginner, blanks in the secret.*The best guess is/s);
  expect(await button("Row 1 scored white under slots 1 and 4").count()).toBe(1);
  await press("Statistics");
  await sees(/Played\s+4\s.*blacks only/s);
  await press("Close", "More games", /^Help at a board/);
  await sees("Row 2 was white under slot 1, and is now white under slot 2.");
});

test.each([
  ["damaged", '{"format":1,"game":"<b>'],
  ["newer version", '{"format":4}'],
])("a saved game that is %s is kept as it was, and the board plays", async (message, text) => {
  const { page, play, played, sees } = await visit("", {
    before: withStored({ "mastermind.latest": '{"format":1,"slot":"x"}', "mastermind.game.x": text }),
  });
  await sees(message);
  await play("0011");
  expect(await played()).toBe(1);
  expect(await localValues(page)).toContain(text);
});

test.each([
  [
    "turned off",
    'for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })',
  ],
  ["full", 'for (let size = 2 ** 23; size >= 1; size /= 2) try { localStorage[size] = "x".repeat(size); } catch {}'],
])("storage that is %s warns once, and the game goes on", async (_, before) => {
  const { page, press, play, sees } = await visit("seed=a", { before });
  await sees("not being saved");
  await press("Dismiss");
  await play("0000", typed("a"));
  await sees("You won");
  expect(await page.locator(".notice").count()).toBe(0);
});

test("a damaged entry is set aside, and a newer database is left alone", async () => {
  const { page, play, press, sees } = await visit("seed=a");
  const inDatabase = (version, put) =>
    page.evaluate(
      ([wanted, junk]) =>
        new Promise((resolve) => {
          indexedDB.open("mastermind", wanted).onsuccess = ({ target: { result } }) => {
            const store = result.transaction("games", "readwrite").objectStore("games");
            if (junk) store.put({ id: 7 }, "junk");
            store.count().onsuccess = (event) => resolve(event.target.result);
            result.close();
          };
        }),
      [version, put],
    );
  await play(typed("a"));
  await press("Statistics");
  await sees("Played 1");
  await inDatabase(3, true);
  await press("Close", "Statistics");
  await sees(/1 stored game is damaged.*Played 1/s);
  await inDatabase(4, false);
  await press("Close", "Statistics");
  await sees("newer version");
  expect(await inDatabase(4, false)).toBe(2);
});
