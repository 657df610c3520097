// Brings a checkout up to date before `npm start`, `npm test` and the like.
import { existsSync } from "node:fs";
import { findChromium } from "./find-chromium.js";
import { build, fail, install, refresh, run } from "./steps.js";

function installBrowser() {
  if (findChromium() ?? run("Downloading Chromium", "npx playwright install chromium")) return;
  const asRootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const fromDebian = "apt-get update -qq && apt-get install -y -qq chromium";
  if (asRootOnDebian && run("Installing Debian's Chromium", fromDebian)) return;
  fail("The tests need Chromium: install it, or set CHROMIUM_PATH to a copy.");
}

refresh(install);
if (process.argv.includes("--browser")) installBrowser();
if (!process.argv.includes("--no-build")) refresh(build);
