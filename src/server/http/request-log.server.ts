import { randomUUID } from "node:crypto";
import { traverseContractProcedures } from "@orpc/server";
import type { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import type { Logger } from "pino";
import { router } from "../router.server";
import type { HttpEnv } from "./env.server";
import type { Pages } from "./pages.server";

/** Every fixed part of an address that we serve. */
export function routeWords(app: Hono<HttpEnv>, pages?: Pages): Set<string> {
  const paths = app.routes.map(({ path }) => path);
  traverseContractProcedures({ router, path: [] }, ({ path, contract }) => {
    paths.push(...path, contract["~orpc"].route.path ?? "");
  });
  if (typeof pages === "object") {
    paths.push(...Object.values(pages.routes).map((route) => route?.path ?? ""));
  }
  return new Set(paths.flatMap((path) => path.split("/")));
}

function levelOf(status: number) {
  if (status >= 500) return "error";
  return [401, 403, 413, 429].includes(status) ? "info" : "debug";
}

/**
 * Gives each request an id, which its reply and its log lines carry. A path may hold a private
 * link's token, so any part of it that is no word of ours is logged as "*", and the query never is.
 */
export function logRequests(log: Logger, findWords: () => Set<string>) {
  let words: Set<string> | undefined;

  return createMiddleware<HttpEnv>(async (c, next) => {
    const requestId = randomUUID();
    const startedAt = performance.now();
    c.set("log", log.child({ requestId }));
    await next();
    c.res.headers.set("x-request-id", requestId);

    const { status } = c.res;
    // A page gives up with a 500 when its visitor leaves, which is no failure of ours.
    const level = status === 500 && c.req.raw.signal.aborted ? "debug" : levelOf(status);
    if (!log.isLevelEnabled(level)) return;
    const known = (words ??= findWords());
    const parts = c.req.path.split("/", 10).map((part) => (known.has(part) ? part : "*"));
    // A request can be refused before anyone has been identified.
    const userId = (c.var as Partial<HttpEnv["Variables"]>).visit?.actor?.userId;
    const ms = Math.round(performance.now() - startedAt);
    c.var.log[level](
      { method: c.req.method, path: parts.join("/"), status, ms, userId },
      "A request was answered",
    );
  });
}
