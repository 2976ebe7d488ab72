import subsetFont from "subset-font";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const USED = `${PRINTABLE_ASCII.replace(/[^\w ,.:!?'()+-]/g, "")}×·–−`;

/** The font sets only headings, buttons and pegs, so most of it is never used. The system's font covers the rest. */
const trimFont = {
  name: "trim-font",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle).filter(({ fileName }) => fileName.endsWith(".woff2"))) {
      const options = { targetFormat: "woff2", keepFeatures: ["kern", "tnum"], dropTables: ["STAT", "gasp"] };
      file.source = await subsetFont(Buffer.from(file.source), USED, options);
    }
  },
};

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
    modulePreload: { polyfill: false },
    // The first load lists every later chunk, so their names count toward its size.
    rolldownOptions: { output: { chunkFileNames: "assets/[hash].js" } },
  },
  worker: { format: "es" },
  plugins: [
    trimFont,
    VitePWA({
      injectRegister: false,
      strategies: "injectManifest",
      srcDir: "../service-worker",
      filename: "sw.ts",
      injectManifest: {
        globPatterns: ["**/*.{js,css,html,svg,png,woff2}"],
        rollupFormat: "iife",
        buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
      },
      manifest: {
        name: "Mastermind",
        short_name: "Mastermind",
        description: "The code-breaking game, with a coach that explains.",
        theme_color: "#3b2618",
        background_color: "#f3ede2",
        icons: [
          ...[192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
