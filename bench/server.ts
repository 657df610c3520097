import { createORPCClient } from "@orpc/client";
import { addDays } from "~/platform/time/dates";
import type { Api } from "~/server/router.server";
import { visitorsFor } from "../faults/support/bookings";
import { openDiary, portal, signIn } from "../faults/support/owner";
import { openPortal } from "./agency/agencies";
import { openBareSql } from "./support/bare-sql";
import { type Change, changesOf } from "./support/changes";
import { type Benchmark, type Figure, median, percentile95, sample } from "./support/figures";
import { untilQuiet, watchStolenTime } from "./support/process-use";
import { type Screen, screensOf } from "./support/screens";
import { workScreensOf } from "./support/work-screens";

/** With far fewer, one pause of the machine decides the 95th percentile. */
const SAMPLES = 200;
/** For a screen that takes so long that more would hold up the run. */
const FEWER_SAMPLES = 40;
const SLOW_MS = 150;
/** From this share on, the waits for a processor can decide the 95th percentile by themselves. */
const NOTABLE_THEFT = 0.02;

type Procedure = (input: unknown) => Promise<unknown>;

/** A screen's requests, to send one by one. */
function requestsOf(screen: Screen, api: Api) {
  const requests: (() => Promise<unknown>)[] = [];
  const call = (path: readonly string[], input: unknown) => {
    const procedure = path.reduce<unknown>(
      (parent, key) => Reflect.get(parent as object, key),
      api,
    );
    return Promise.resolve(requests.push(() => (procedure as Procedure)(input)));
  };
  void screen.open(createORPCClient<Api>({ call }));
  return requests;
}

export const serverBenchmark: Benchmark = async function* ({ agencies, only }) {
  const env = await agencies.get("PostgreSQL");
  const { server, api } = await openPortal(env);
  const visitors = visitorsFor(await openDiary(api));
  const today = new Date().toISOString().slice(0, 10);
  const screens = await screensOf(api, today);
  const bare = await openBareSql(env);
  const assistant = portal(server.url, await signIn(server.url, "assistant.1@example.com"));
  const yardsticks: number[] = [];
  await untilQuiet(server.child.pid);
  console.log("  (each figure is a 95th percentile)");

  /** A shared machine changes its pace from minute to minute, so Y is taken around each figure. */
  async function figure(
    what: string,
    count: number,
    work: () => Promise<unknown>,
    goal: number,
    change?: Change,
  ) {
    const before = await bare.yardstick();
    const stolenSince = watchStolenTime();
    const times = await sample(count, work, change);
    const stolen = stolenSince();
    const ms = percentile95(times);
    const y = median([...before, ...(await bare.yardstick())]);
    yardsticks.push(y);
    const inY = (ms: number) => `${ms.toFixed(0)} ms, ${(ms / y).toFixed(1)} Y`;
    const theft = stolen < NOTABLE_THEFT ? "" : `; the host took ${Math.round(stolen * 100)}%`;
    const measured = `${inY(ms)} (median ${(median(times) / y).toFixed(1)}${theft})`;
    return { what, measured, goal: `${goal} Y`, isMet: ms <= goal * y, inY };
  }

  async function measure(screen: Screen, goal: number, person = api): Promise<Figure> {
    const open = () => Promise.all(screen.open(person));
    const requests = requestsOf(screen, person);
    const { queries, ms } = await bare.replay(screen, person, 3);
    const found = await figure(screen.name, ms > SLOW_MS ? FEWER_SAMPLES : SAMPLES, open, goal);
    const baseline = `its ${queries} queries as bare SQL: ${found.inY(ms)}`;
    if (requests.length === 1) return { ...found, reference: baseline };

    const alone = [];
    for (const request of requests) alone.push(median(await sample(5, request)));
    return {
      ...found,
      what: `${screen.name} (${requests.length} requests at once)`,
      reference: `${baseline}; its slowest request alone, median: ${found.inY(Math.max(...alone))}`,
    };
  }

  const isWanted = (name: string) =>
    only?.some((word) => name.toLowerCase().includes(word.toLowerCase())) ?? true;

  async function* measureEach(list: Screen[], goal: number, person = api) {
    for (const screen of list) if (isWanted(screen.name)) yield await measure(screen, goal, person);
  }

  try {
    const { search, clientLists, otherLists, freeTimes, client, dashboard, ranking } = screens;
    yield* measureEach([...search, ...clientLists, ...otherLists, freeTimes, client], 2);
    yield* measureEach(await workScreensOf(assistant), 2, assistant);
    yield* measureEach([dashboard, screens.work, ranking], 5);
    if (isWanted(dashboard.name)) {
      const open = () => Promise.all(dashboard.open(api));
      // It is not yet today in every assistant's zone.
      for (const change of await changesOf(api, assistant, addDays(today, -1))) {
        yield await figure(
          `${dashboard.name}, just after ${change.name}`,
          SAMPLES,
          open,
          5,
          change,
        );
      }
    }
    yield* measureEach(screens.analytics, 20);
    if (isWanted("A booking")) {
      yield await figure("A booking", SAMPLES, () => visitors.book(server.url), 2);
    }
    if (yardsticks.length === 0) throw new Error("No screen's name holds a word of --only.");
    const [least, most] = [Math.min(...yardsticks), Math.max(...yardsticks)].map(Math.round);
    console.log(
      `  (Y was ${least} to ${most} ms, and ${Math.round(median(yardsticks))} at the median)`,
    );
  } finally {
    await bare.close();
    await server.stop();
  }
};
