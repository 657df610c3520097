import { setTimeout } from "node:timers/promises";

/** Only a hang takes this long, even on a crowded machine. */
export const PATIENCE_MS = 240_000;

export async function until(what: string, isSo: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await setTimeout(50);
  }
}
