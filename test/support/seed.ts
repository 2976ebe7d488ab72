import fc from "fast-check";

fc.configureGlobal({ seed: 1977, numRuns: 200 });
