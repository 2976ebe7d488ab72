import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { useBoard } from "../support/board.ts";
import { ROOT, scratch } from "../support/command.ts";
import { areasOf } from "../support/languages.ts";

const visit = useBoard();

/** Chrome may lose a request that it makes while one worker replaces another, so a test lets that finish first. */
const takenBy = (page, script) =>
  expect
    .poll(() =>
      page.evaluate(() => {
        const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
        return [scriptURL?.split("/").at(-1), state];
      }),
    )
    .toEqual([script, "activated"]);

/** A static host with a build of the board under a sub-path, once its service worker has taken the page. */
async function installed(build, address, script = "sw.js?en") {
  const site = scratch();
  const folder = join(site, "games/mastermind");
  const host = {
    // For a 404 with no body, Chrome shows an error of its own in place of the response.
    serve: sirv(site, { dev: true, onNoMatch: (_, response) => response.writeHead(404).end("Not found") }),
    publish(next) {
      rmSync(folder, { recursive: true, force: true });
      cpSync(join(ROOT, next), folder, { recursive: true });
    },
    stop: () => server.close().closeAllConnections(),
  };
  host.publish(build);
  const server = createServer((request, response) => host.serve(request, response)).listen(0, "127.0.0.1");
  onTestFinished(host.stop);
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/games/mastermind/`;
  const tab = await visit(address, { url, serviceWorkers: "allow" });
  await takenBy(tab.page, script);
  return { ...tab, host, url };
}

test("this build replaces release 1 in mid-game, keeps the game, and then works offline", async () => {
  const { page, host, url, play, press, played, draft, sees } = await installed(
    "test/fixtures/release-1-board",
    "secret=2345",
    "sw.js",
  );
  expect(await page.locator(".daily").count()).toBe(0);
  host.publish("dist/web");
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await page.locator(".daily").waitFor();
  await takenBy(page, "sw.js?en");
  expect([await played(), await draft()]).toEqual([1, "23__"]);
  await press("Hint");
  await sees("256 codes fit");

  host.stop();
  await page.goto(`${url}?from=home`);
  await press("Hint");
  await sees(/Row 1 earned no key peg/);
  await play("45");
  await sees(/You won\s+in 2 turns/);
});

test("it works offline in the language chosen, and keeps no other", async () => {
  const { page, context, host, press, play, played, sees } = await installed("dist/web", "secret=2345");
  const german = await areasOf("de");
  const kept = () =>
    page.evaluate(async () => {
      const files = await (await caches.open((await caches.keys())[0])).keys();
      return [...new Set(files.flatMap(({ url }) => /\/(\w+)\.([\w-]+\.js|webmanifest)/.exec(url)?.[1] ?? []))];
    });
  expect(await kept()).toEqual(["en"]);
  await play("0011");
  await press("More games", "Deutsch");
  await takenBy(page, "sw.js?de");
  expect(await kept()).toEqual(["de"]);
  // A reload would have closed this.
  await sees(german.panels.games.title);
  const { data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(JSON.parse(data)).toMatchObject({ lang: "de", description: german.page.description });

  host.stop();
  await page.reload();
  await press(german.page.tray.hint);
  await sees("256", ".hint-list");
  // The browser's own language is no longer there, so the one that was kept stands in.
  await page.evaluate(() => localStorage.removeItem("mastermind.language"));
  await page.reload();
  await sees(german.page.tray.submit);
  expect(await played()).toBe(1);
});

test("it can be installed, answers only for the board, and steps aside for another program", async () => {
  const { page, context, host, url, sees } = await installed("dist/web", "");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  expect((await page.request.get(url + icons.find(({ purpose }) => purpose === "maskable").src)).ok()).toBe(true);
  expect((await page.goto(`${url}other/page`)).status()).toBe(404);

  for (const hiccup of [
    (response) => response.writeHead(404).end("Gone"),
    (response) => response.writeHead(429).end("Later"),
    (response) => response.writeHead(200, { "Content-Type": "text/html" }).write("<!doctype html>"),
    (response) => response.writeHead(200, { "Content-Length": 999 }).write("<!doctype", () => response.destroy()),
  ]) {
    host.serve = (_, response) => hiccup(response);
    await page.goto(url);
    await sees("Submit");
  }

  host.serve = (request, response) =>
    response.setHeader("Content-Type", "text/html").end(`Another program at ${request.url}`);
  for (const path of ["licenses.md", ""]) {
    await page.goto(url + path);
    await sees(`Another program at /games/mastermind/${path}`);
  }
  expect(await page.evaluate(async () => (await fetch("icon.svg")).text())).toContain("Another program");
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});
