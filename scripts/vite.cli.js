import { defineConfig } from "vite";

// The command is bundled, as CommonJS, because loading its modules one by one would take longer than Node's own start.
export default defineConfig({
  // All else is bundled, so a package that a bundled one needs cannot be missing from an install.
  ssr: { noExternal: true, external: ["open", "sirv", "@lydell/node-pty"] },
  build: {
    ssr: true,
    target: "node20",
    minify: true,
    outDir: "dist/cli",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: { main: "src/cli/main.ts", worker: "src/async/node-worker.ts" },
      output: { format: "cjs", entryFileNames: "[name].cjs", chunkFileNames: "[name]-[hash].cjs" },
    },
  },
});
