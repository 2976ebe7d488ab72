import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { run, runTool } from "./tools.js";

/** The headless shell has no windows to draw, and runs the tests in about half the time. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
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
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell"]);
  } else runTool("playwright-core", "playwright-core", ["install", "chromium"]);
}

export function launchBrowser() {
  ensureBrowser();
  return chromium.launch({ executablePath: findBrowser(), args: ["--disable-quic"] });
}
