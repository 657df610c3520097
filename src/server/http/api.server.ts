import { OpenAPIHandler } from "@orpc/openapi/fetch";
import { RPCHandler } from "@orpc/server/fetch";
import { Hono } from "hono";
import { recordActivity } from "~/features/accounts/index.server";
import { DomainError, type FieldProblems } from "~/platform/errors";
import { router } from "../router.server";
import type { HttpEnv } from "./env.server";
import { describeApi, isPublished } from "./openapi.server";

export function apiRoutes() {
  const rpc = new RPCHandler(router);
  const published = new OpenAPIHandler(router, {
    filter: isPublished,
    interceptors: [
      // A body that cannot be read goes on as null, so that the role is still checked before it.
      (call) => {
        const body = () => call.request.body().catch(() => null);
        return call.next({ ...call, request: { ...call.request, body } });
      },
    ],
    customErrorResponseBodyEncoder: ({ code, message, data }) => ({
      code: code as string,
      message,
      fields: (data as { fields?: FieldProblems } | undefined)?.fields,
    }),
  });

  return new Hono<HttpEnv>()
    .all("/rpc/*", async (c) => {
      const { response } = await rpc.handle(c.req.raw, { prefix: "/rpc", context: c.var.ctx });
      if (!response) throw new DomainError("NOT_FOUND", "There is no such procedure.");
      return response;
    })
    .get("/api/v1/openapi.json", async (c) => c.json(await describeApi(c.var.ctx.config)))
    .all("/api/v1/*", async (c) => {
      const { ctx } = c.var;
      // Our own pages never call these routes, so a call is someone at work.
      if (ctx.actor && !ctx.actor.apiKeyName) await recordActivity({ ...ctx, actor: ctx.actor });
      const { response } = await published.handle(c.req.raw, { prefix: "/api/v1", context: ctx });
      if (!response) throw new DomainError("NOT_FOUND", "There is no such route.");
      return response;
    });
}
