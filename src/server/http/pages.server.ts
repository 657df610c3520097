import { pathToFileURL } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { createRouterClient } from "@orpc/server";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { createRequestHandler, type ServerBuild } from "react-router";
import type { Visit } from "~/features/accounts/index.server";
import type { LiveUpdates } from "~/platform/live/changes.server";
import { packagePath } from "~/platform/package-root.server";
import { type Api, router } from "../router.server";
import type { HttpEnv } from "./env.server";

declare module "react-router" {
  /** What a loader or an action is given. */
  interface AppLoadContext {
    /** The same procedures that the browser has, called as whoever asked for the page. */
    api: Api;
    visit: Visit;
    nonce: string;
    /** From before the page read anything, so that its live connection misses no change. */
    livePosition: string;
    now: Date;
    publicUrl: string;
    logError(error: unknown): void;
  }
}

/** A function is asked again on each request, as hot reloading needs. */
export type Pages = ServerBuild | (() => Promise<ServerBuild>);

export function loadBuiltPages(): Promise<ServerBuild> {
  const entry = pathToFileURL(packagePath("build/server/index.js")).href;
  return import(/* @vite-ignore */ entry) as Promise<ServerBuild>;
}

export function assetRoutes() {
  return new Hono<HttpEnv>().get(
    "/assets/*",
    async (c, next) => {
      await next();
      // Each name holds a hash of its content.
      if (c.res.ok) c.header("cache-control", "public, max-age=31536000, immutable");
    },
    serveStatic({ root: packagePath("build/client"), precompressed: true }),
    (c) => c.text("Not found", 404),
  );
}

/** React Router prints a path that it cannot decode, token and all. This one it can. */
function decodable(request: Request): Request {
  const url = new URL(request.url);
  try {
    decodeURIComponent(url.pathname);
    return request;
  } catch {
    url.pathname = url.pathname.replaceAll("%", "%25");
    return new Request(url, request);
  }
}

export function pageRoutes(pages: Pages, live: LiveUpdates) {
  const mode = typeof pages === "function" ? "development" : "production";
  const render = createRequestHandler(pages, mode);

  return new Hono<HttpEnv>().all("*", compress(), (c) => {
    const { ctx, visit, nonce } = c.var;
    return render(decodable(c.req.raw), {
      api: createRouterClient(router, { context: ctx }),
      visit,
      nonce,
      livePosition: live.position(),
      now: ctx.clock.now(),
      publicUrl: ctx.config.publicUrl,
      logError: (err) => ctx.log.error({ err }, "A page failed"),
    });
  });
}
