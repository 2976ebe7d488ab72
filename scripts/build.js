import { appendFileSync, chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ASIDE, root, runTool } from "./tools.js";

/** Compiles the kernel and embeds its bytes in the solver, which can then load it with no file and no fetch. */
function buildKernel() {
  const wasm = join(root, "node_modules/.cache/kernel.wasm");
  runTool("assemblyscript", "asc", ["--config", "kernel/asconfig.json", "--outFile", wasm], ASIDE);
  // A literal of this length would be parsed by every thread that loads it, even one that makes no kernel.
  const source = `export const KERNEL_JSON: string = "[${readFileSync(wasm).join(",")}]";\n`;
  writeFileSync(join(root, "src/solver/kernel/bytes.generated.ts"), source);
}

/** Vite lists only the page's own modules, which leaves out the fonts and the service worker's library. */
function addLicenses() {
  for (const name of [
    "@fontsource/onest",
    "@fontsource/outfit",
    "workbox-core",
    "workbox-precaching",
    "workbox-routing",
    "workbox-strategies",
  ]) {
    const read = (file) => readFileSync(join(root, "node_modules", name, file), "utf8");
    const { version, license } = JSON.parse(read("package.json"));
    appendFileSync(join(root, "dist/web/licenses.md"), `\n## ${name} - ${version} (${license})\n\n${read("LICENSE")}`);
  }
}

export function build() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  buildKernel();
  runTool("typescript", "tsc", ["--build", "--force", "src/library", "src/async", "src/store"], ASIDE);
  for (const config of ["scripts/vite.library.js", "scripts/vite.cli.js", "scripts/vite.web.js"]) {
    runTool("vite", "vite", ["build", "--config", config, "--logLevel", "warn"], ASIDE);
  }
  addLicenses();
  chmodSync(join(root, "dist/cli/main.cjs"), 0o755);
}
