// Screen sizes × boards × states. It is in German, whose labels are the longest, unless LOCALE names another language.
// With SHOTS set to a folder, it also saves a picture of each.
import { expect, test } from "vitest";
import { useBoard } from "../support/board.ts";
import { areasOf } from "../support/languages.ts";
import { EDITING, layoutFaults } from "../support/layout.ts";

const visit = useBoard();
const locale = process.env.LOCALE ?? "de";
const { page: labels, panels, record, coach } = await areasOf(locale);
const starting = ({ title }) => new RegExp(`^${title}`);

const SIZES = ["320x568", "568x320", "740x340", "945x396", "768x1024", "900x560", "1920x1080"];
const BOARDS = [
  { name: "classic", pegs: 4, colors: 6, turns: 10, played: 3 },
  {
    name: "8x12",
    pegs: 8,
    colors: 12,
    turns: 30,
    played: 19,
    more: "&feedback=slots&blank-guesses&leading-zero=false",
  },
  { name: "16x20", pegs: 16, colors: 20, turns: 12, played: 8 },
];
const INITIALS = "brgyotpvlmncsfhekiwj";

async function sweeping(name, address) {
  const tab = await visit(address, { locale });
  const { page } = tab;
  const faults = [];
  /** At each size, does `act` and then looks for `selectors`. */
  const sweep = async (state, selectors, act = async () => {}) => {
    for (const size of SIZES) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await act();
      faults.push(...(await page.evaluate(layoutFaults, selectors)).map((fault) => `${state} at ${size}: ${fault}`));
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${state}-${size}.png` });
    }
  };
  /** Presses buttons as a script does, since Playwright's click would first scroll them into view. */
  const click = (...selectors) =>
    page.evaluate(async (all) => {
      for (const selector of all) {
        document.querySelector(selector).click();
        await new Promise(requestAnimationFrame);
      }
    }, selectors);
  return { ...tab, faults, sweep, click };
}

const NOTES = ".tray .tool:nth-of-type(3)";
const HINT = ".tray .tool:nth-of-type(4)";

test.each(BOARDS)("a game on $name", async ({ name, pegs, colors, turns, played, more = "" }) => {
  const secret = Array.from({ length: pegs }, (_, slot) => INITIALS[(slot * 5 + 3) % colors]).join("");
  const { page, play, press, faults, sweep, click } = await sweeping(
    name,
    `pegs=${pegs}&colors=${colors}&turns=${turns}&secret=${secret}${more}`,
  );
  await sweep("welcome", [...EDITING, ".exits .tool"]);
  await play("r".repeat(pegs));
  await sweep("first-row", [...EDITING, ".exits .tool"]);
  await play(...Array(played - 1).fill("g".repeat(pegs)));
  await sweep("scrolled", EDITING, () => page.locator(".rows").evaluate((rows) => rows.scrollTo(0, 0)));
  await sweep("refused", [...EDITING, ".refusal"], () => click(".tray .primary"));
  for (const [button, shown] of [
    [HINT, ".hint-list p"],
    [HINT, ".reason"],
    [".more button:nth-last-child(2)", ".use"],
  ]) {
    await click(button);
    await page.locator(shown).first().waitFor();
  }
  await sweep("hints", [...EDITING, ".use", ".more .bare"], () => click(".more .bare", HINT));
  await click(NOTES);
  await page.locator(".grid").waitFor();
  await sweep("notes", [...EDITING, ".grid tr:first-child td:nth-child(2) .peg"]);
  await click(NOTES);
  await play(secret);
  await page.locator(".result h2").waitFor();
  await sweep("explained", [".note", ".row:has(.note) .holes", ".result .primary"], () =>
    click(".result h2", ".played .key-well"),
  );
  await press(labels.result.review);
  await page.locator(".review .lead").waitFor();
  await sweep("review", [".review .lead", ".result .primary"]);
  if (pegs === 4)
    await sweep("review-note", [".note p", ".result .primary"], () => click(".result h2", ".played .key-well"));
  if (pegs === 4)
    await sweep("review-row", [".review h3"], () =>
      click(".result h2", ".played:nth-child(2) .holes", ".played .holes"),
    );
  expect(faults).toEqual([]);
});

test.each([BOARDS[0], BOARDS[2]])("the helper and the setter on $name", async ({ name, pegs, colors }) => {
  const { page, press, sees, faults, sweep, click } = await sweeping(name, `pegs=${pegs}&colors=${colors}&hard`);
  await press(labels.menu.games, starting(panels.games.challenge));
  await sees(panels.setter.forFriend);
  await sweep("setter", [...EDITING, ".refusal"], () => click(".tray .primary"));
  await page.keyboard.type("r".repeat(pegs));
  await sweep("link", [...EDITING, ".side .buttons button:first-child"], () =>
    click(".tray .tool", ".palette button", ".tray .primary"),
  );
  await press(labels.menu.games, starting(panels.games.helper), panels.helper.setUp);
  await page.getByLabel(panels.setup.numbers.pegs, { exact: true }).fill("17");
  await sweep("set-up", ["dialog .warn", "dialog .primary"], () => click("dialog .primary"));
  await page.getByLabel(panels.setup.numbers.pegs, { exact: true }).fill(`${pegs}`);
  await page.getByLabel(panels.setup.labels).fill(Array.from({ length: colors }, (_, color) => color).join(" "));
  await press(panels.setup.use);
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.locator(".side .lead").waitFor();
  await sweep("helper", [...EDITING, ".counts", ".side .lead"]);
  await sweep("unscored", [...EDITING, ".counts", ".refusal"], () => click(".tray .primary"));
  expect(faults).toEqual([]);
});

test("hard mode's long refusal, on the largest board", async () => {
  const { play, faults, sweep, click } = await sweeping("16x20", "pegs=16&colors=20&seed=a&hard");
  await play("r".repeat(16), "r".repeat(16));
  await sweep("hard", [...EDITING, ".refusal"], () => click(".tray .primary"));
  expect(faults).toEqual([]);
});

test("a notice, a form's refusal, an import's answer, a shared result and a puzzle's solution", async () => {
  const { page, press, play, played, sees, faults, sweep, click } = await sweeping("classic", "colors=99");
  await sweep("notice", [...EDITING, ".notice p"]);
  await press(labels.menu.games);
  await page.getByLabel(panels.setup.numbers.pegs, { exact: true }).fill("");
  await sweep("form", ["dialog .warn", "dialog .primary"], () => click("dialog .primary"));
  await sees(panels.setup.noNumber("pegs"));
  await press(labels.notices.close, labels.menu.statistics);
  let imports = 0;
  await sweep("import", ["dialog .buttons + .verdict"], async () => {
    await page.locator("dialog").evaluate((dialog) => dialog.scrollTo(0, 0));
    const isBad = imports++ % 2 === 1;
    await page
      .getByLabel(panels.statistics.import)
      .setInputFiles(isBad ? "package.json" : "test/fixtures/record-format-1.json");
    await page.getByText(record.remarks["not-a-record"]).waitFor({ state: isBad ? "visible" : "detached" });
    await sees(/./, "dialog .buttons + .verdict");
  });
  await press(labels.notices.close);
  await page.evaluate(() => location.assign("#daily=2026-01-01"));
  await sees("2026", ".status h2");
  await play(...Array(10).fill("0000"));
  await sweep("lost", [".result button"]);
  await click(".result .primary + button", ".result .bare");
  await page.locator(".calendar").waitFor();
  await sweep("calendar", [".calendar button:first-of-type"]);
  await press(labels.notices.close, labels.result.share);
  await sweep("shared", [".copied", ".result .primary"]);
  await page.evaluate(() => location.assign("#puzzle&seed=abc&level=hard"));
  await page.locator(".row.active").waitFor();
  expect(await played()).toBeGreaterThan(0);
  await play("0000", "1111", "2222");
  await press(labels.result.reveal);
  await sees(new RegExp(`${coach.labels.solution}.*1`, "s"));
  await sweep("solution", ["#solution-title", ".result .primary"]);
  expect(faults).toEqual([]);
});
