// Behind every npm script: installs and builds what is missing or stale, then does the task.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "./build.js";
import { ASIDE, root, run, runTool } from "./tools.js";

const BUILD_INPUTS = ["src", "kernel", "scripts", "package-lock.json", "tsconfig.base.json"];

function fingerprint(inputs) {
  const hash = createHash("sha256");
  const add = (path) => {
    if (statSync(join(root, path)).isDirectory()) {
      for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`);
    } else if (!/\.(test|generated)\.ts$/.test(path)) hash.update(path).update(readFileSync(join(root, path)));
  };
  inputs.forEach(add);
  return hash.digest("hex");
}

/** Runs a step unless its stamp shows that it has already run on these inputs. */
function refresh(stampPath, inputs, notice, step) {
  const stamp = join(root, stampPath);
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  console.error(notice);
  step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}

/** The outer npm passes its flags on in the environment. Only where and how to download holds for the inner one. */
const DOWNLOAD_SETTING =
  /registry|cache|proxy|userconfig|globalconfig|_ca(file)?$|cert|key|auth|token|password|ssl|offline|fetch/i;

function install() {
  for (const name of Object.keys(process.env)) {
    if (/^npm_config_/i.test(name) && !DOWNLOAD_SETTING.test(name)) delete process.env[name];
  }
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) run(process.execPath, [npm, ...args], ASIDE);
  else run("npm", args, ASIDE);
  if (isInstalled()) return;
  console.error("npm ci installed nothing; check for dry-run or omit in your npm settings.");
  process.exit(1);
}

function isInstalled() {
  return existsSync(join(root, "node_modules/typescript"));
}

async function runTests(flags) {
  (await import("./browser.js")).ensureBrowser();
  runTool("vitest", "vitest", ["run", ...flags]);
}

const [task, ...args] = process.argv.slice(2);

// npm runs "prepare" straight after its own install, which need not be done again.
const justInstalled = task === "prepare" && isInstalled();
// A stamp with nothing behind it must not stand.
if (!isInstalled()) rmSync(join(root, "node_modules/.installed"), { force: true });
refresh("node_modules/.installed", ["package-lock.json"], "Checking dependencies…", justInstalled ? () => {} : install);
refresh("dist/.built", BUILD_INPUTS, "Building…", build);

if (task === "start") {
  // The game runs in this process, so that Ctrl-C and the exit status are its own.
  process.chdir(process.env.INIT_CWD ?? root);
  process.argv.splice(2, 1);
  await import("../dist/cli/main.cjs");
} else if (task === "test") {
  runTool("@biomejs/biome", "biome", ["check", "--error-on-warnings"]);
  runTool("typescript", "tsc", ["--build"]);
  await runTests(args);
} else if (task === "test:wide") {
  await runTests(["--mode", "wide", ...args]);
} else if (task === "bench") {
  run(process.execPath, ["bench/main.js", ...args]);
}
