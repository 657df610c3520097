import { getRouter, isProcedure } from "@orpc/server";
import { bodyLimit } from "hono/body-limit";
import { createMiddleware } from "hono/factory";
import type { ProcedureMeta } from "~/platform/api/procedures.server";
import type { Actor } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { router } from "../router.server";
import type { HttpEnv } from "./env.server";

const MEGABYTE = 1024 * 1024;
/** Room for the form around a file that is just within its limit. */
const ENVELOPE_BYTES = 64 * 1024;

/** An upload's larger limit is only for those who may call it. */
function uploadMegabytes(path: string, actor: Actor | null): number | undefined {
  const [, prefix, ...steps] = path.split("/");
  const procedure: unknown = prefix === "rpc" && getRouter(router, steps);
  if (!isProcedure(procedure)) return undefined;
  const meta = procedure["~orpc"].meta as ProcedureMeta;
  const mayCall = !meta.needs || (meta.needs !== "client" && may(actor, ...meta.needs));
  return mayCall ? meta.uploadMegabytes : undefined;
}

export const limitBody = createMiddleware<HttpEnv>((c, next) => {
  const upload = uploadMegabytes(c.req.path, c.var.ctx.actor);
  return bodyLimit({
    maxSize: upload ? upload * MEGABYTE + ENVELOPE_BYTES : MEGABYTE,
    onError: () => {
      throw new DomainError("PAYLOAD_TOO_LARGE", `This is over the limit of ${upload ?? 1} MB.`);
    },
  })(c, next);
});
