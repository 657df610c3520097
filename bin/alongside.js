#!/usr/bin/env node
import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";

const cli = new URL("../build/cli/cli.js", import.meta.url);

if (existsSync(cli)) {
  // React picks its build as it loads, so this has to come before any import of it.
  process.env.NODE_ENV ??= "production";
  // Left alone, V8 lets garbage grow to four times the live heap, which a small host has no room for.
  setFlagsFromString("--heap-growing-percent=60");
  await import(cli.href);
} else {
  console.error("Alongside is not built yet: run `npm install` and `npm run build` first.");
  process.exitCode = 1;
}
