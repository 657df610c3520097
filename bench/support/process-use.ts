// Linux tells these of any process, so the server needs no code of its own to be measured.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

const TICKS_PER_SECOND = 100;

const read = (pid: number | undefined, file: string) =>
  readFileSync(`/proc/${pid}/${file}`, "utf8");

/** The most that the process, with all its threads, has had in memory since it began. */
export function peakMegabytes(pid: number | undefined): number {
  return Number(/VmHWM:\s+(\d+)/.exec(read(pid, "status"))?.[1]) / 1024;
}

export function cpuSeconds(pid: number | undefined): number {
  const [user, system] = read(pid, "stat").split(") ")[1]?.split(" ").slice(11) ?? [];
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

/** Every job runs once at a start, and a figure should not depend on how far they have come. */
export async function untilQuiet(pid: number | undefined): Promise<void> {
  for (let before = -1; cpuSeconds(pid) - before > 0.1;) {
    before = cpuSeconds(pid);
    await setTimeout(2000);
  }
}
