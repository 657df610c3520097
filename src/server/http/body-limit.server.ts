import { getRouter, isProcedure } from "@orpc/server";
import { bodyLimit } from "hono/body-limit";
import { createMiddleware } from "hono/factory";
import { type ProcedureMeta, requirePermission } from "~/platform/api/procedures.server";
import type { Actor } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { router } from "../router.server";
import type { HttpEnv } from "./env.server";
import { spoolUploads } from "./uploads.server";

const MEGABYTE = 1024 * 1024;
/** Room for the form around a file that is just within its limit. */
const ENVELOPE_BYTES = 64 * 1024;

function metaOf(path: string): ProcedureMeta {
  const [, prefix, ...steps] = path.split("/");
  const procedure: unknown = prefix === "rpc" && getRouter(router, steps);
  return isProcedure(procedure) ? (procedure["~orpc"].meta as ProcedureMeta) : {};
}

/** An upload's larger limit is only for those who may call it. */
function uploadMegabytes(path: string, actor: Actor | null): number | undefined {
  const { needs, uploadMegabytes } = metaOf(path);
  if (!uploadMegabytes || needs === "client") return undefined;
  // Someone whose session has ended needs to hear that, and not that the file is over 1 MB.
  if (needs) requirePermission({ actor }, ...needs);
  return uploadMegabytes;
}

export const limitBody = createMiddleware<HttpEnv>((c, next) => {
  const upload = uploadMegabytes(c.req.path, c.var.ctx.actor);
  const limit = {
    maxSize: upload ? upload * MEGABYTE + ENVELOPE_BYTES : MEGABYTE,
    onError: () => {
      throw new DomainError("PAYLOAD_TOO_LARGE", `This is over the limit of ${upload ?? 1} MB.`);
    },
  };
  // Hono's limit would hold a body that comes without its length whole in memory.
  const isUpload = upload && c.req.header("content-type")?.startsWith("multipart/form-data");
  return isUpload ? spoolUploads(limit)(c, next) : bodyLimit(limit)(c, next);
});
