import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    // Time limits only catch hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
    // Many tests wait on a browser or a process, so two cores keep three workers busy.
    maxWorkers: 3,
  },
});
