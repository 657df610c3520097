import { getRequestListener } from "@hono/node-server";
import type { createApp } from "./app.server";
import { outlastUnreadBody } from "./unread-body.server";

/**
 * The adapter's requests are light stand-ins, which `new Request` cannot copy. The body limit has to
 * copy one whose length is not declared, as when a client or a proxy sends it in chunks.
 */
function copyable(request: Request): Request {
  const { url, method, headers } = request;
  if (["GET", "HEAD"].includes(method) || headers.has("content-length")) return request;
  const init = { method, headers, body: request.body, signal: request.signal, duplex: "half" };
  return new Request(url, init);
}

/** Lets the app answer a Node server's requests. */
export function listenerFor(app: ReturnType<typeof createApp>) {
  return getRequestListener(
    async (request, env) => {
      const reply = await app.fetch(copyable(request), env);
      const hasBody = !["GET", "HEAD"].includes(request.method);
      return hasBody ? outlastUnreadBody(env.incoming, reply) : reply;
    },
    { overrideGlobalObjects: false },
  );
}
