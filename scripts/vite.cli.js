import { defineConfig } from "vite";

// The command is bundled, as CommonJS, because loading its modules one by one would take longer than Node's own start.
export default defineConfig({
  ssr: { noExternal: ["pure-rand", "commander", "valibot", "env-paths"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: { main: "src/cli/main.ts", worker: "src/cli/threads/worker.ts" },
      output: { format: "cjs", entryFileNames: "[name].cjs", chunkFileNames: "[name]-[hash].cjs" },
    },
  },
});
