import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import project from "../package.json";

/** A checkout with nothing to install, whose build is the given program. */
function checkoutThatBuilds(program: string) {
  const folder = mkdtempSync(join(tmpdir(), "alongside-steps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    "package.json": JSON.stringify({
      scripts: {
        prestart: project.scripts.prestart,
        start: "echo serving",
        build: "node build.cjs",
        postinstall: "mkdir node_modules build",
      },
    }),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": {} } }),
    ".npmrc": "offline=true\naudit=false",
    "build.cjs": program,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  symlinkSync(import.meta.dirname, join(folder, "scripts"));
  // `npm test` names this project in the environment, which would send npm here instead.
  const env = { PATH: process.env.PATH, HOME: folder };
  return {
    start: () => spawnSync("npm", ["start", "--silent"], { cwd: folder, env, encoding: "utf8" }),
    isBuilt: () => existsSync(join(folder, "build/.built")),
  };
}

test("the first start shows a line for each step, on standard error, and the next shows none", () => {
  const checkout = checkoutThatBuilds(`console.log("a chunk"); console.warn("a warning");`);

  expect(checkout.start()).toMatchObject({
    status: 0,
    stdout: "serving\n",
    stderr: "Installing packages, which can take a few minutes...\nBuilding Alongside...\n",
  });
  expect(checkout.isBuilt()).toBe(true);
  expect(checkout.start()).toMatchObject({ status: 0, stdout: "serving\n", stderr: "" });
});

test("a step that fails shows all its output in order, and is tried again at the next start", () => {
  const checkout = checkoutThatBuilds(`
    console.log("a chunk\\n".repeat(50_000) + "the last chunk");
    process.stdout.write("", () => console.error("the cause"));
    process.exitCode = 1;`);

  const { status, stdout, stderr } = checkout.start();

  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.match(/^a chunk$/gm)).toHaveLength(50_000);
  expect(stderr.slice(-200)).toMatch(
    /the last chunk\nthe cause\n\s*`npm run build` failed; its output is above\.\n$/,
  );
  expect(checkout.isBuilt()).toBe(false);
  expect(checkout.start().stderr.split("\n", 1)).toEqual(["Building Alongside..."]);
});
