import { execFileSync } from "node:child_process";
import { BOOKING_PATH, pages } from "~/features/site/pages";
import { addDays } from "~/platform/time/dates";
import { visitorsFor } from "../faults/support/bookings";
import { openDiary } from "../faults/support/owner";
import { databaseKinds, openPortal } from "./agency/agencies";
import { type Benchmark, median, msOf, percentile95 } from "./support/figures";

const VISITORS = 50;
/** Memory has levelled off if the last quarter's is within this of the quarter's before. */
const LEVEL = 1.1;

const megabytesOf = (pid: number | undefined) =>
  Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

/** Each visitor reads three pages, looks for a time and books it, again and again with no pause. */
async function crowd(url: string, seconds: number, book: () => Promise<unknown>) {
  const today = new Date().toISOString().slice(0, 10);
  const slots = `/api/v1/slots?from=${today}T00:00:00Z&to=${addDays(today, 31)}T00:00:00Z`;
  const paths = [pages.home.path, pages.services.path, pages.about.path, BOOKING_PATH, slots];
  const read = (path: string) => async () => {
    const response = await fetch(url + path);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  };
  const visit = [...paths.map(read), book];

  const [times, errors]: [number[], string[]] = [[], []];
  const over = AbortSignal.timeout(seconds * 1000);
  async function visitor(_: unknown, place: number) {
    for (let step = place; !over.aborted; step++) {
      await msOf(visit[step % visit.length] ?? book).then(
        (ms) => times.push(ms),
        (error: unknown) => errors.push(String(error)),
      );
    }
  }
  await Promise.all(Array.from({ length: VISITORS }, visitor));
  return { times, errors };
}

export const loadBenchmark: Benchmark = async function* ({ agencies, seconds }) {
  for (const kind of databaseKinds) {
    const { server, api } = await openPortal(await agencies.get(kind));
    const visitors = visitorsFor(await openDiary(api));
    const memory: number[] = [];
    const watch = setInterval(() => memory.push(megabytesOf(server.child.pid)), 1000);
    const { times, errors } = await crowd(server.url, seconds, () => visitors.book(server.url));
    clearInterval(watch);
    await server.kill();

    const booked = visitors.acknowledged.length;
    yield {
      what: `${kind}: ${VISITORS} visitors for ${seconds} s`,
      measured: `${errors.length} errors in ${times.length + errors.length} requests`,
      goal: "no error",
      reference: errors[0] ?? `${booked} bookings; 95% within ${percentile95(times).toFixed(0)} ms`,
      isMet: errors.length === 0,
    };
    const quarter = (place: number) =>
      median(memory.filter((_, at) => Math.floor((4 * at) / memory.length) === place));
    yield {
      what: `${kind}: memory in each quarter`,
      measured: `${[0, 1, 2, 3].map((place) => quarter(place).toFixed(0)).join(", ")} MB`,
      goal: "the last within 10% of the third",
      isMet: quarter(3) <= LEVEL * quarter(2),
    };
  }
};
