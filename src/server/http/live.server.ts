import type { Context, Handler } from "hono";
import { streamSSE } from "hono/streaming";
import { DomainError } from "~/platform/errors";
import type { LiveEvent, LiveUpdates } from "~/platform/live/changes.server";
import { SECOND_MS } from "~/platform/time/durations";
import type { Hears } from "../live-audience.server";
import type { HttpEnv } from "./env.server";

/** Often enough that a proxy keeps the stream open, and that an ended session loses it. */
const HEARTBEAT_MS = 25 * SECOND_MS;
/** One operation changes many tables, and the browser should hear of them together. */
const GATHER_MS = 100;
/** A browser drops an event without data. */
const NO_TOPICS = "-";

type StreamParts = {
  live: LiveUpdates;
  closing: AbortSignal;
  /** Null once the listener's session has ended. */
  findListener: (c: Context<HttpEnv>) => Promise<Hears | null>;
};

/** Server-sent events for one person. Each names topics and carries nothing else. */
export function liveStream({ live, closing, findListener }: StreamParts): Handler<HttpEnv> {
  return async (c) => {
    const start = c.req.query("since") ?? live.position();
    const first = await findListener(c);
    if (!first) throw new DomainError("UNAUTHORIZED", "Please sign in.");

    c.header("x-accel-buffering", "no");
    return streamSSE(c, async (stream) => {
      const ended = new Promise<void>((resolve) => stream.onAbort(resolve));
      const end = () => stream.abort();
      const waiting: LiveEvent[] = live.since(start);
      let hears = first;
      let gathering: NodeJS.Timeout | undefined;
      let sending = Promise.resolve();

      async function write(name: "ready" | "change" | "heartbeat") {
        const [id, events] = [live.position(), waiting.splice(0)];
        const before = hears;
        const now = name === "ready" ? first : await findListener(c);
        if (!now) {
          end();
          return;
        }
        hears = now;
        // Someone who has just lost a client must hear of that change, which is the last.
        const heard = events.filter((event) => before(event) || now(event));
        const data = [...new Set(heard.map(({ topic }) => topic))].join(" ");
        if (data || name !== "change")
          await stream.writeSSE({ event: name, id, data: data || NO_TOPICS });
      }
      const send = (name: Parameters<typeof write>[0]) =>
        void (sending = sending.then(() => write(name)).catch(end));

      const unsubscribe = live.subscribe((event) => {
        waiting.push(event);
        if (gathering || !hears(event)) return;
        gathering = setTimeout(() => {
          gathering = undefined;
          send("change");
        }, GATHER_MS);
      });
      const heartbeat = setInterval(() => send("heartbeat"), HEARTBEAT_MS);
      closing.addEventListener("abort", end);

      send("ready");
      await ended;
      unsubscribe();
      clearTimeout(gathering);
      clearInterval(heartbeat);
      closing.removeEventListener("abort", end);
    });
  };
}
