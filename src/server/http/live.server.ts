import type { Handler } from "hono";
import { streamSSE } from "hono/streaming";
import { type Auth, identify } from "~/features/accounts/index.server";
import { DomainError } from "~/platform/errors";
import type { LiveUpdates } from "~/platform/live.server";
import { SECOND_MS } from "~/platform/time/durations";
import type { HttpEnv } from "./env.server";

/** Often enough that a proxy keeps the stream open, and that an ended session loses it. */
const HEARTBEAT_MS = 25 * SECOND_MS;

/** Server-sent events for one member of staff. Each names a topic and carries nothing else. */
export function liveStream(live: LiveUpdates, auth: Auth, closing: AbortSignal): Handler<HttpEnv> {
  return (c) => {
    const { ctx } = c.var;
    const userId = ctx.actor?.userId;
    if (!userId) throw new DomainError("UNAUTHORIZED", "Please sign in.");
    c.header("x-accel-buffering", "no");

    return streamSSE(c, async (stream) => {
      const ended = new Promise<void>((resolve) => stream.onAbort(resolve));
      const end = () => stream.abort();
      const send = (event: string, data: string) =>
        identify(ctx, auth, c.req.raw.headers)
          .then(({ actor }) => (actor ? stream.writeSSE({ event, data }) : end()))
          .catch(end);

      const unsubscribe = live.subscribe((event) => {
        if (!event.userId || event.userId === userId) void send("change", event.topic);
      });
      const heartbeat = setInterval(() => void send("heartbeat", "alive"), HEARTBEAT_MS);
      closing.addEventListener("abort", end);
      // From here on nothing is missed, so this is the browser's cue to catch up.
      await stream.writeSSE({ event: "ready", data: "ready" });

      await ended;
      unsubscribe();
      clearInterval(heartbeat);
      closing.removeEventListener("abort", end);
    });
  };
}
