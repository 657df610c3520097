// npm runs this before it packs the package, which an install from git does too, and after every
// install in a checkout. It builds at most once for the same sources.
import { existsSync } from "node:fs";
import { build, install, refresh } from "./steps.js";

const command = process.env.npm_command ?? "";
const hasTools = existsSync("node_modules/vite");

if (["pack", "publish"].includes(command)) {
  if (!hasTools) refresh(install);
  refresh(build);
} else if (command !== "ci" && hasTools) {
  // Not after `npm ci`, which the install step itself runs, and whose caller decides whether to build.
  refresh(build);
}
