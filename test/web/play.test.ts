import { describe, expect, test } from "vitest";
import { presets } from "../../src/library/index.ts";
import { PHONE, useBoard } from "../support/board.ts";
import { secretOf } from "../support/games.ts";

const visit = useBoard();

async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describe("placing pegs", () => {
  test("by tap, by choosing a slot, and by typing; Enter submits after a click, and the last peg never does", async () => {
    const { page, press, draft, played, sees } = await visit("secret=5145");
    await press("Red, 1", "Slot 4: empty", "Green, 2");
    await page.keyboard.type("y5");
    expect([await draft(), await played()]).toEqual(["1352", 0]);
    await page.keyboard.press("Backspace");
    await press("Blue, 0");
    await page.keyboard.press("Enter");
    await sees("Row 1: Red, Yellow, Turquoise, Blue. 0 black and 2 white.", "[role=status]");
    expect(await draft()).toBe("____");
  });

  test("by the character typed, as on AZERTY, and by initials where labels are long", async () => {
    const { page, draft } = await visit();
    for (const [key, shiftKey] of [
      ["é", false],
      ["2", true],
    ])
      await page.dispatchEvent("body", "keydown", { key, code: "Digit2", shiftKey });
    expect(await draft()).toBe("2___");
    const wide = await visit("colors=12");
    await wide.page.keyboard.type("nc1");
    expect(await wide.draft()).toBe("NC__");
  });

  test("by dragging with a mouse: in, across and out", async () => {
    const { page, button, draft } = await visit();
    await button("Orange, 4").dragTo(button("Slot 3: empty"));
    await button("Slot 3: Orange").dragTo(button("Slot 1: empty"));
    expect(await draft()).toBe("4___");
    await button("Slot 1: Orange").dragTo(page.getByRole("heading", { level: 1 }));
    expect(await draft()).toBe("____");
  });

  test("by dragging with a finger", async () => {
    const { page, context, button, draft } = await visit("", PHONE);
    const [from, to] = [await centerOf(button("Orange, 4")), await centerOf(button("Slot 2: empty"))];
    const device = await context.newCDPSession(page);
    for (const [type, touchPoints] of [
      ["touchStart", [from]],
      ["touchMove", [{ x: from.x, y: from.y - 40 }]],
      ["touchMove", [to]],
      ["touchEnd", []],
    ]) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(draft).toBe("_4__");
  });

  test("by Tab, Space and Enter alone", async () => {
    const { page, sees } = await visit("secret=1111");
    for (let tabs = 0; tabs < 30 && (await page.evaluate(() => document.activeElement.title)) !== "Red"; tabs++)
      await page.keyboard.press("Tab");
    expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe("solid");
    for (const key of ["Space", "Space", "Enter", "Enter", "Enter"]) await page.keyboard.press(key);
    await sees("You won");
  });

  test("holding, copying and crossing off, all of which survive a reload", async () => {
    const { page, press, draft, played, button } = await visit("seed=abc");
    await page.keyboard.type("5544");
    await press("Hold", "Slot 3: Orange", "Hold", "Notes", "Green, 2", "Notes", "Submit");
    await page.reload();
    expect([await draft(), await played(), await button("Green, 2, crossed off").count()]).toEqual(["__4_", 1, 1]);
    await press(/^Copy row 1/);
    expect(await draft()).toBe("5544");
  });
});

test("a gap and a repeat are refused beside the row, which stays", async () => {
  const { play, draft, played, sees, isAccessible } = await visit("preset=rainbow");
  await isAccessible();
  await play("122");
  await sees("Slot 4 is still empty", ".row.active");
  await play("3");
  await sees("2 (Red) is repeated", ".row.active");
  expect([await draft(), await played()]).toEqual(["1223", 0]);
  await isAccessible();
});

test("a seed gives the terminal's secret, which stays out of the page until the win", async () => {
  const { page, play, press, played, sees, isAccessible } = await visit("preset=rainbow&seed=abc", PHONE);
  const other = await visit("preset=rainbow&seed=xyz", PHONE);
  expect(await page.locator(".board").innerHTML()).toBe(await other.page.locator(".board").innerHTML());
  await play("1234");
  await press(/^Row 1 scored/);
  await sees(/right color in/, ".note");
  expect(await page.locator(".explanations").count()).toBe(0);
  await isAccessible();
  await play(secretOf("abc", presets.rainbow).replaceAll(" ", ""));
  await sees(/You won\s+in 2 turns and \d+:\d\d/);
  await isAccessible();
  await press("New game");
  expect(await played()).toBe(0);
  await sees("Rainbow");
});

test("a loss offers more guesses, then reveals the secret beside the board, and explains rows peg by peg", async () => {
  const { page, play, press, sees, isAccessible } = await visit("secret=0123&turns=2");
  await play("0011", "5555");
  await sees("Out of turns");
  expect(await page.getByRole("img", { name: "The secret, hidden" }).count()).toBe(1);
  await press("Keep guessing");
  await sees("still counts as lost");
  await play("4444", "3333");
  await page.getByRole("button", { name: "Show the secret" }).press("Enter");
  const [board, result] = await Promise.all([".board", ".result"].map((part) => page.locator(part).boundingBox()));
  expect(result.y).toBeGreaterThan(board.y + board.height);
  expect(await page.getByRole("img", { name: "The secret: Blue, Red, Green, Yellow" }).count()).toBe(1);
  await press(/^Row 1 scored/);
  await sees(/only\s+0\s+is already counted/);
  await isAccessible();
});

test("a bad address gets a message, as text, and a playable board", async () => {
  const { page, play, played, sees, isAccessible } = await visit("preset=<img src=x>");
  await sees('no preset "<img src=x>"');
  await isAccessible();
  await play("0011");
  expect([await played(), await page.locator("img").count()]).toEqual([1, 0]);
});

test("presets and a custom game are in the menu, and a game that is left can be taken up again", async () => {
  const { page, press, play, played, sees, isAccessible } = await visit("seed=abc", PHONE);
  await play("5555");
  await press("How to play");
  await sees(/A color may repeat.*counts once.*already counted/s);
  await isAccessible();
  await press("Close", "More games");
  await page.getByLabel("Pegs", { exact: true }).fill("17");
  await press("Start");
  await sees("1 to 16");
  await isAccessible();
  await page.getByLabel("Pegs", { exact: true }).fill("7");
  await press("Start");
  await sees("7 pegs, 6 colors");
  await press("More games", /^Super/);
  await sees("5 pegs, 8 colors");
  await press("More games");
  await page.getByText("Go on with 1 unfinished game").click();
  await press(/1 row played/);
  expect(await played()).toBe(1);
});

test("going back to a link goes back to its game", async () => {
  const { page, play, played } = await visit("seed=abc");
  await play("5555", "5544");
  await page.evaluate(() => location.assign("#seed=xyz"));
  await expect.poll(played).toBe(0);
  await page.goBack();
  await expect.poll(played).toBe(2);
});

describe("on a phone", () => {
  const overflow = (page, selector) =>
    page.locator(selector).evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);

  test("the classic game needs no scrolling, and its controls are 44 px", async () => {
    const { page, play } = await visit("secret=5555", PHONE);
    await play("0011", "2233");
    expect([await overflow(page, "html"), await overflow(page, ".rows")]).toEqual([
      [0, 0],
      [0, 0],
    ]);
    const sides = await page
      .locator(".tools button, .tray button, [data-slot]")
      .evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  });

  test("on its side, the board and the controls share the screen", async () => {
    const { page } = await visit("", { viewport: { width: 740, height: 360 } });
    const [board, tray] = await Promise.all([".board", ".tray"].map((part) => page.locator(part).boundingBox()));
    expect(tray.x).toBeGreaterThan(board.x + board.width);
    expect(await overflow(page, "html")).toEqual([0, 0]);
  });

  test("the largest board keeps its active row and its colors in view", async () => {
    const { page, play } = await visit("pegs=16&colors=20&turns=99&seed=1", PHONE);
    await play(...Array(9).fill("b".repeat(16)));
    expect(await overflow(page, "html")).toEqual([0, 0]);
    const isOnTop = (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    for (const part of ['[data-slot="15"]', '[title="Jet"]'])
      await expect.poll(() => page.locator(part).evaluate(isOnTop)).toBe(true);
  });
});

test("motion stops when the player has asked for less", async () => {
  const { page } = await visit();
  await page.keyboard.type("1");
  const animation = () => page.locator(".active .peg").evaluate((peg) => getComputedStyle(peg).animationName);
  expect(await animation()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).toBe("settle");
});
