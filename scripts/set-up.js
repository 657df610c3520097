// Brings a checkout up to date before `npm start`, `npm test` and the like. It runs before anything
// is installed, so it uses Node's own modules only.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./find-chromium.js";

/** @param {string} command */
function run(command) {
  // Progress goes to standard error, which leaves standard output to the command that follows.
  return spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * @param {string} problem
 * @returns {never}
 */
function fail(problem) {
  console.error(problem);
  process.exit(1);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/**
 * Runs the command unless it last succeeded on the same inputs.
 * @param {{ command: string, inputs: string[], stamp: string }} step
 */
function refresh({ command, inputs, stamp }) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  if (!run(command)) fail(`\`${command}\` failed; its output is above.`);
  writeFileSync(stamp, fingerprint);
}

function installBrowser() {
  if (findChromium() ?? run("npx playwright install chromium")) return;
  const asRootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (asRootOnDebian && run("apt-get update -qq && apt-get install -y -qq chromium")) return;
  fail("The tests need Chromium: install it, or set CHROMIUM_PATH to a copy.");
}

refresh({
  command: "npm ci --include=dev",
  inputs: ["package-lock.json"],
  stamp: "node_modules/.installed",
});
if (process.argv.includes("--browser")) installBrowser();
if (!process.argv.includes("--no-build")) {
  refresh({
    command: "npm run build",
    inputs: ["package-lock.json", "src", "fonts", "vite.config.ts", "vite.server.config.ts"],
    stamp: "build/.built",
  });
}
