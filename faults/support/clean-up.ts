import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const chores: (() => void)[] = [];

/** Done when this process ends, however it does, latest first. */
export function atExit(chore: () => void): void {
  chores.unshift(chore);
}

process.on("exit", () => chores.forEach((chore) => chore()));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "alongside-trial-"));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
