import { join } from "node:path";
import { pathToFileURL } from "node:url";
import subsetFont from "subset-font";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { root } from "./tools.js";

/** By the file that has them. A browser fetches the second only if it needs one of these, as the first screen in English does not. */
const CHARACTERS = {
  woff2: "BCDEFGHMNOPRSTYabcdefghiklmnoprstuvwy0123456789 ,.:?·",
  woff: "AIJKLQUVWXZjqxz_!'()+-×–−¡¿ÁÉÍÑÓÚÄÖÜáéíñóúäöüß",
};

/** The font sets only headings, buttons and pegs, so most of it is never used. The system's font covers the rest. */
const trimFont = {
  name: "trim-font",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle).filter(({ fileName }) => /outfit.*\.woff2?$/.test(fileName))) {
      const targetFormat = file.fileName.split(".").at(-1);
      const options = { targetFormat, noHinting: true, keepFeatures: ["kern", "tnum"], dropTables: ["STAT", "gasp"] };
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS[targetFormat], options);
    }
  },
};

const MANIFEST = {
  name: "Mastermind",
  short_name: "Mastermind",
  start_url: "./",
  scope: "./",
  display: "standalone",
  theme_color: "#3b2618",
  background_color: "#f3ede2",
  icons: [
    ...[192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
    { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

/** One for each language, from the words that the library's build has just compiled. */
const manifests = {
  name: "manifests",
  async generateBundle() {
    const built = (path) => import(pathToFileURL(join(root, "dist/words", path)));
    for (const code of (await built("languages.js")).LANGUAGE_CODES) {
      const { grammar, page } = (await built(`${code}/for-board.js`)).areas;
      const source = JSON.stringify({ ...MANIFEST, lang: grammar.language, description: page.description });
      this.emitFile({ type: "asset", fileName: `${code}.webmanifest`, source });
    }
  },
};

/** The service worker knows a language's files by their names. */
function chunkFileNames({ moduleIds }) {
  const language = moduleIds.map((id) => /\/src\/words\/(\w+)\//.exec(id)?.[1]).find(Boolean);
  return `assets/${language ? `${language}.` : ""}[hash:6].js`;
}

function assetFileNames({ names }) {
  return `assets/${names.some((name) => name.includes("cyrillic")) ? "ru." : "[name]-"}[hash:6][extname]`;
}

export default defineConfig({
  root: "src/web",
  // Relative paths let the built folder be served under any sub-path.
  base: "./",
  // The page's policy allows no data: addresses.
  build: {
    // The oldest browsers that work. docs/playing.md names them too.
    target: ["safari16.4", "chrome111", "firefox121"],
    outDir: "../../dist/web",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    assetsInlineLimit: 0,
    // The first load would list all that every later chunk imports, though the service worker soon has them all.
    modulePreload: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { chunkFileNames, assetFileNames },
    },
  },
  resolve: { alias: { "./book-at-once.ts": "./book-on-demand.ts" } },
  worker: { format: "es" },
  plugins: [
    trimFont,
    manifests,
    VitePWA({
      injectRegister: false,
      strategies: "injectManifest",
      srcDir: "../service-worker",
      filename: "sw.ts",
      injectManifest: {
        globPatterns: ["**/*.{js,css,html,svg,png,woff,woff2,webmanifest}"],
        rollupFormat: "iife",
        buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
      },
      manifest: false,
    }),
  ],
});
