// The system's own Firefox and WebKit, behind one small interface. Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { launch } from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { findCommand } from "../../scripts/browser.js";
import { scratch } from "./command.ts";

async function openFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: findCommand("firefox-esr", "firefox"),
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (run, argument?) => page.evaluate(run, argument),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK's own browser, through the few WebDriver commands that are needed. It needs a screen, so it gets Xvfb. */
async function openWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]);
  const display = String((await once(screen.stdout, "data"))[0]).trim();
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${display}`, HOME: scratch(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  let session = "";
  const send = async (path, body?, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  onTestFinished(async () => {
    if (session) await send("", undefined, "DELETE").catch(() => {});
    driver.kill();
    screen.kill();
  });
  await expect.poll(() => send("/status")).toBeTruthy();
  session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  const evaluate = (run, argument?) =>
    send("/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument ?? null] });
  const perform = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send("/url", { url }),
    async resize(width, height) {
      const toolbar = (await send("/window/rect")).height - (await evaluate(() => innerHeight));
      await send("/window/rect", { width, height: height + toolbar });
      await expect.poll(() => evaluate(() => innerHeight)).toBe(height);
    },
    evaluate,
    click: (x, y) =>
      perform("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      perform(
        "key",
        [...text.replaceAll("\n", "\uE006")].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
  };
}

export const ENGINES = [
  { name: "Firefox", open: openFirefox, needs: "firefox-esr", isInstalled: findCommand("firefox-esr", "firefox") },
  {
    name: "WebKit",
    open: openWebKit,
    needs: "webkit2gtk-driver and xvfb",
    isInstalled: findCommand("WebKitWebDriver") && findCommand("Xvfb"),
  },
];
