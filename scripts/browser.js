import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { run, runTool } from "./tools.js";

/** A browser that people use comes before the headless shell, which differs from it. */
const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
  "chromium-headless-shell",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((variable) =>
    join(process.env[variable] ?? "", "Google/Chrome/Application/chrome.exe"),
  ),
];

/** The first of these commands that is on the PATH. */
export function findCommand(...commands) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

function findBrowser() {
  const setting = process.env.CHROME_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROME_PATH is ${setting}, and there is no such file.`);
  return setting || findCommand(...COMMANDS) || [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export function ensureBrowser() {
  if (findBrowser()) return;
  console.error("The tests need Chrome or Chromium and found neither (CHROME_PATH can name one). Installing Chromium…");
  if (process.getuid?.() === 0 && findCommand("apt-get")) {
    process.env.DEBIAN_FRONTEND = "noninteractive";
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"]);
  } else runTool("playwright-core", "playwright-core", ["install", "chromium"]);
}

/** Chrome reads only the last such list, so this replaces Playwright's. */
const DISABLED_FEATURES = [
  // Each window would load these, which takes longer than the board does.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // This drops the keys that come before a page's first paint.
  "PaintHolding",
  // These would reach for the network.
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

export function launchBrowser() {
  ensureBrowser();
  const args = ["--disable-quic", "--disable-gpu", `--disable-features=${DISABLED_FEATURES}`];
  return chromium.launch({ executablePath: findBrowser(), args });
}
