import { once, setMaxListeners } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { listenForLiveUpdates } from "~/platform/live/changes.server";
import { SECOND_MS } from "~/platform/time/durations";
import { createApp } from "./http/app.server";
import { listenerFor } from "./http/listener.server";
import { loadBuiltPages, type Pages } from "./http/pages.server";
import type { Installation } from "./installation.server";

/** How long requests that are under way get to finish when the server stops. */
const DRAIN_MS = 10 * SECOND_MS;

export type HotReloading = {
  pages: Pages;
  middleware(request: IncomingMessage, response: ServerResponse, next: () => void): void;
};

/** Listens, and gives back the way to stop. Stopping leaves the installation open. */
export async function serve({ ctx, database }: Installation, hot?: HotReloading) {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const app = createApp({
    ctx,
    live: await listenForLiveUpdates(database),
    closing: closing.signal,
    pages: hot?.pages ?? (await loadBuiltPages()),
  });

  const answer = listenerFor(app);
  const server = createServer((request, response) => {
    const next = () => void answer(request, response);
    if (hot) hot.middleware(request, response, next);
    else next();
  });

  const { host, port } = ctx.config;
  await once(server.listen(port, host), "listening").catch((cause: unknown) => {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === "EADDRINUSE" ? "it is in use; set PORT to another" : message;
    throw new Error(`Could not listen on ${host} port ${port}: ${why}.`, { cause });
  });

  return async function stop() {
    const closed = once(server.close(), "close");
    closing.abort();
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    await closed;
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}
