import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const SET_UP = fileURLToPath(new URL("set-up.js", import.meta.url));

/** A checkout with nothing to install, whose build is the given program. */
function checkoutThatBuilds(program: string) {
  const folder = mkdtempSync(join(tmpdir(), "alongside-steps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    "package.json": JSON.stringify({
      scripts: { build: "node build.cjs", postinstall: "mkdir node_modules build" },
    }),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": {} } }),
    ".npmrc": "offline=true\naudit=false",
    "build.cjs": program,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  // `npm test` names this project in the environment, which would send npm here instead.
  const env = { PATH: process.env.PATH, HOME: folder };
  return {
    setUp: () => spawnSync(process.execPath, [SET_UP], { cwd: folder, env, encoding: "utf8" }),
    isBuilt: () => existsSync(join(folder, "build/.built")),
  };
}

test("the first start shows a line for each step, on standard error, and the next shows none", () => {
  const checkout = checkoutThatBuilds(`console.log("a chunk"); console.warn("a warning");`);

  expect(checkout.setUp()).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "Installing packages, which can take a few minutes...\nBuilding Alongside...\n",
  });
  expect(checkout.isBuilt()).toBe(true);
  expect(checkout.setUp()).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("a step that fails shows all its output in order, and is tried again at the next start", () => {
  const checkout = checkoutThatBuilds(`
    console.log("a chunk\\n".repeat(50_000) + "the last chunk");
    process.stdout.write("", () => console.error("the cause"));
    process.exitCode = 1;`);

  const { status, stdout, stderr } = checkout.setUp();

  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.match(/^a chunk$/gm)).toHaveLength(50_000);
  expect(stderr.slice(-200)).toMatch(
    /the last chunk\nthe cause\n\s*`npm run build` failed; its output is above\.\n$/,
  );
  expect(checkout.isBuilt()).toBe(false);
  expect(checkout.setUp().stderr.split("\n", 1)).toEqual(["Building Alongside..."]);
});
