// Linux tells these of any process, so the server needs no code of its own to be measured.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { sumOf } from "~/platform/sum-of";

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

/** Gives a way to ask what share of the processors' time the machine's host has taken for others since now. */
export function watchStolenTime(): () => number {
  function ticks() {
    // The eight kinds of time end with the stolen one.
    const kinds = readFileSync("/proc/stat", "utf8").split(/\s+/).slice(1, 9).map(Number);
    return { all: sumOf(kinds, (kind) => kind), stolen: kinds.at(-1) ?? 0 };
  }
  const before = ticks();
  return () => {
    const { all, stolen } = ticks();
    return (stolen - before.stolen) / Math.max(1, all - before.all);
  };
}

/** Every job runs once at a start, and a figure should not depend on how far they have come. */
export async function untilQuiet(pid: number | undefined): Promise<void> {
  for (let before = -1; cpuSeconds(pid) - before > 0.1;) {
    before = cpuSeconds(pid);
    await setTimeout(2000);
  }
}
