import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "~": fileURLToPath(new URL("src", import.meta.url)) } },
  cacheDir: ".cache/vite",
  test: {
    include: ["{src,scripts,lint}/**/*.test.{ts,tsx}"],
    globalSetup: "src/testing/global-setup.ts",
    setupFiles: "src/testing/remember-hashes.ts",
    // Each worker opens one database and keeps it for all its files; tests empty it as they start.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Far from UTC and from the agency's zone, so that a result which leans on the machine's shows.
    env: { TZ: "Pacific/Chatham" },
  },
});
