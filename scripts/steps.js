// The steps that bring a checkout up to date. They run before anything is installed, so they use
// Node's own modules only.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} command */
export function run(command) {
  // `npm pack --dry-run` would otherwise make the install a dry run too.
  const env = { ...process.env, npm_config_dry_run: "false" };
  // Progress goes to standard error, which leaves standard output to the command that follows.
  return spawnSync(command, { shell: true, env, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * @param {string} problem
 * @returns {never}
 */
export function fail(problem) {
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

/** @typedef {{ command: string, inputs: string[], stamp: string }} Step */

/** @type {Step} */
export const install = {
  command: "npm ci --include=dev",
  inputs: ["package-lock.json"],
  stamp: "node_modules/.installed",
};

/** @type {Step} */
export const build = {
  command: "npm run build",
  inputs: ["package-lock.json", "src", "fonts", "vite.config.ts", "vite.server.config.ts"],
  stamp: "build/.built",
};

/**
 * Runs the command unless it last succeeded on the same inputs.
 * @param {Step} step
 */
export function refresh({ command, inputs, stamp }) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  if (!run(command)) fail(`\`${command}\` failed; its output is above.`);
  writeFileSync(stamp, fingerprint);
}
