// Runs every `check:` script. Each uses one core, so they run side by side, the slowest first.
import { exec, execSync } from "node:child_process";
import { availableParallelism } from "node:os";

const waiting = ["lint", "types", "format", "imports", "dead-code", "migrations"];
/** The linter and the compiler take some gigabytes each, and the rest are soon done. */
const MOST_AT_ONCE = 3;

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
function check(name) {
  return new Promise((resolve) => {
    // `check:types` would generate the types again, under the others' feet.
    const command = name === "types" ? "npx tsc" : `npm run --silent check:${name}`;
    exec(command, { maxBuffer: 1e8 }, (error, stdout, stderr) => {
      console.log(`${error ? "FAILED" : "passed"}  ${name}\n${stdout}${stderr}`.trimEnd());
      if (error) process.exitCode = 1;
      resolve();
    });
  });
}

// The routes' types are generated, and most of the checks read them.
execSync("npx react-router typegen", { stdio: "inherit" });
await Promise.all(
  Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, async () => {
    for (let name = waiting.shift(); name; name = waiting.shift()) await check(name);
  }),
);
