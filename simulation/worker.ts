import fc from "fast-check";
import { inspect } from "node:util";
import { openAgency } from "./agency";
import { counts } from "./world";
import { anyYear, liveYear } from "./year";

export type Order = { seed: number; run: number; shrinkSeconds: number };
export type Report = {
  run: number;
  steps: [name: string, count: number][];
  meetings: [name: string, count: number][];
  failure?: { history: string[]; firstLength: number; error: string };
};

const { beginRun, close } = await openAgency();

/** A run depends only on the seed and its own number, whichever process lives it. */
async function live({ seed, run, shrinkSeconds }: Order): Promise<Report> {
  const found: { at: number; history: string[]; error: unknown }[] = [];
  counts.steps.clear();
  counts.meetings.clear();
  await fc.check(
    fc.asyncProperty(anyYear, async (year) => {
      // Once the time is up, every shorter history counts as passing, so the last failure stands.
      if (found[0] && Date.now() - found[0].at > shrinkSeconds * 1000) return;
      const [agency, history] = [await beginRun(), [] as string[]];
      try {
        await liveYear(agency, year, history);
      } catch (error) {
        found.push({ at: Date.now(), history, error });
        throw error;
      } finally {
        await agency.stripe.close();
      }
    }),
    { seed: Math.imul(seed, 1_000_003) + run, numRuns: 1, plugins: [fc.unbiased()] },
  );
  const [first, last] = [found[0], found.at(-1)];
  const failure = first &&
    last && {
      history: last.history,
      firstLength: first.history.length,
      error: inspect(last.error),
    };
  return { run, steps: [...counts.steps], meetings: [...counts.meetings], failure };
}

process.on("message", (order: Order) => void live(order).then((report) => process.send?.(report)));
process.on("disconnect", () => void close());
process.send?.("ready");
