import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{rules,main,renderer,assets,build,tests}/**/*.test.{ts,tsx}"],
    exclude: ["tests/e2e/**"],
    // Loading the rules once per worker, not once per file, is most of what keeps the suite quick.
    isolate: false,
    testTimeout: 120_000,
  },
});
