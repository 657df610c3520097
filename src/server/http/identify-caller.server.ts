import type { HonoRequest } from "hono";
import { createMiddleware } from "hono/factory";
import { type Auth, identify, identifyByKey, type Visit } from "~/features/accounts/index.server";
import type { Ctx } from "~/platform/context.server";
import { callerAddress } from "./caller-address.server";
import type { HttpEnv } from "./env.server";

/** An API key opens the published routes and nothing else. Beside one, a cookie is ignored. */
async function identifyVisit(ctx: Ctx, auth: Auth, request: HonoRequest): Promise<Visit> {
  const key = /^bearer +(.*)$/i.exec(request.header("authorization") ?? "")?.[1];
  return key !== undefined && request.path.startsWith("/api/v1/")
    ? { actor: await identifyByKey(ctx, key, request.method), wasIdle: false }
    : identify(ctx, auth, request.raw.headers);
}

/** Makes the `ctx` of the request. */
export function identifyCaller(ctx: Ctx, auth: Auth) {
  return createMiddleware<HttpEnv>(async (c, next) => {
    const visit = await identifyVisit(ctx, auth, c.req);
    c.set("visit", visit);
    c.set("ctx", {
      ...ctx,
      log: c.var.log,
      actor: visit.actor,
      halfSignedIn: visit.halfSignedIn,
      callerAddress: callerAddress({
        socketAddress: c.env.incoming?.socket.remoteAddress ?? "unknown",
        forwardedFor: c.req.header("x-forwarded-for"),
        trustedProxies: ctx.config.trustedProxies,
      }),
    });
    await next();
  });
}
