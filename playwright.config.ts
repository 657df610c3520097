import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.js";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/global-setup.ts",
  // Every test has a server and a database of its own.
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // The built server is plain JavaScript already.
  build: { external: ["**/build/**"] },
  use: {
    viewport: { width: 1440, height: 900 },
    timezoneId: "America/New_York",
    locale: "en-US",
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
  },
});
