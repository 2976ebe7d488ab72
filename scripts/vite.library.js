import { defineConfig } from "vite";

/** The modules of the rules, the solver and the coach that import a package. */
const MODULES = ["game/random", "clues/spreadsheet"];

// A page with no bundler cannot resolve a package's name, so these modules are written again with theirs inside.
export default defineConfig({
  build: {
    lib: { entry: Object.fromEntries(MODULES.map((name) => [name, `dist/${name}.js`])), formats: ["es"] },
    emptyOutDir: false,
    minify: false,
    target: "es2023",
    license: { fileName: "library/licenses.md" },
    rolldownOptions: {
      external: (id, importer) => id.startsWith(".") && !/node_modules[\\/](d3-dsv|pure-rand)/.test(importer),
      makeAbsoluteExternalsRelative: false,
    },
  },
});
