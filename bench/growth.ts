import type { Environment } from "../faults/support/alongside";
import { databaseKinds, largeSize, openPortal } from "./agency/agencies";
import { type Benchmark, median, sample } from "./support/figures";
import { screensOf } from "./support/screens";

const SAMPLES = 7;
const GOAL = 2;

/** The median time of search, each list and a client's page, by name, on a server just started. */
async function timeScreens(env: Environment) {
  const { server, api } = await openPortal(env);
  const today = new Date().toISOString().slice(0, 10);
  const { search, clientLists, otherLists, client } = await screensOf(api, today);
  const times = new Map<string, number>();
  for (const { name, open } of [...search, ...clientLists, ...otherLists, client]) {
    times.set(name, median(await sample(SAMPLES, () => Promise.all(open(api)))));
  }
  await server.stop();
  return times;
}

export const growthBenchmark: Benchmark = async function* ({ agencies }) {
  for (const kind of databaseKinds) {
    const fewer = largeSize[kind] / 10;
    const small = await timeScreens(await agencies.get(kind, fewer));
    const large = await timeScreens(await agencies.get(kind));
    for (const [name, ms] of large) {
      const before = small.get(name) ?? Number.NaN;
      yield {
        what: `${kind}: ${name}`,
        measured: `${ms.toFixed(0)} ms, ${(ms / before).toFixed(1)} ×`,
        goal: `${GOAL} ×`,
        reference: `with ${fewer.toLocaleString("en-US")} clients: ${before.toFixed(0)} ms`,
        isMet: ms <= GOAL * before,
      };
    }
  }
};
