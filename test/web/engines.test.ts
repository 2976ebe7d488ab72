// With SHOTS set to a folder, this also saves a picture of each step.
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { player } from "../support/command.ts";
import { ENGINES } from "../support/engines.ts";
import { EDITING, layoutFaults } from "../support/layout.ts";

for (const { name, open, needs, isInstalled } of ENGINES) {
  const isSkipped = !isInstalled && !process.env.REQUIRE_ENGINES;
  if (isSkipped) process.stderr.write(`Skipping the tests in ${name}, which need ${needs}.\n`);

  test.skipIf(isSkipped)(`in ${name}, a short game with a hint, a dialog and a long board`, async () => {
    const server = player().start("web --no-open --port 0");
    await expect.poll(() => server.stdout).toContain("\n");
    const tab = await open();
    const text = () => tab.evaluate(() => document.body.textContent);
    const sees = (words) => expect.poll(text).toContain(words);
    const press = async (label) => {
      const [x, y] = await tab.evaluate((wanted) => {
        const button = [...document.querySelectorAll("button")].find(
          (some) => (some.ariaLabel ?? (some.querySelector(".short + *") ?? some).textContent) === wanted,
        );
        const box = button.getBoundingClientRect();
        return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      }, label);
      await tab.click(x, y);
    };
    const check = async (state, selectors) => {
      await expect.poll(() => tab.evaluate(layoutFaults, selectors), { message: state }).toEqual([]);
      if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/${name}-${state}.png`, await tab.screenshot());
    };
    const visit = async (link) => {
      await tab.goto(`${server.stdout.trim()}#${link}`);
      await sees("0:00");
    };

    await tab.resize(447, 642);
    await visit("daily=2024-02-29");
    await press("Erase");
    await tab.type("0 0 1 1\n");
    await press("Hint");
    await sees("256 codes fit");
    await check("hint", [...EDITING, ".hint-list li"]);
    await tab.type("4305\n");
    await sees("You won");
    await press("Statistics");
    await sees("Played 1, won 1");
    await check("dialog", ["dialog h2"]);
    await tab.click(3, 3);
    await expect.poll(text).not.toContain("Played");

    await visit("preset=super&secret=88888");
    // A repeated row takes a second Enter.
    await tab.type(`11223\n${"11223\n\n".repeat(10)}`);
    await sees("turn left");
    await check("super", EDITING);
    await tab.resize(900, 375);
    await check("sideways", EDITING);

    await tab.resize(1280, 800);
    await visit("turns=30&secret=5555");
    await tab.type(`0123\n${"0123\n\n".repeat(23)}`);
    await check("long", EDITING);
    const rows = await tab.evaluate(() => {
      const { scrollTop, clientHeight, parentElement } = document.querySelector(".rows");
      return { isScrolled: scrollTop > 0, fillsFrame: clientHeight === parentElement.clientHeight };
    });
    expect(rows).toEqual({ isScrolled: true, fillsFrame: true });
  });
}
