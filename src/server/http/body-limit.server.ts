import { getRouter, isProcedure } from "@orpc/server";
import { bodyLimit } from "hono/body-limit";
import { createMiddleware } from "hono/factory";
import { requireMayUpload } from "~/features/workspace/index.server";
import {
  type ProcedureMeta,
  requireClientSide,
  requirePermission,
} from "~/platform/api/procedures.server";
import type { RequestCtx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { MEGABYTE } from "~/platform/files/file-size";
import { router } from "../router.server";
import type { HttpEnv } from "./env.server";
import { spoolUploads } from "./uploads.server";

/** Room for the form around a file that is just within its limit. */
const ENVELOPE_BYTES = 64 * 1024;

function metaOf(path: string): ProcedureMeta {
  const [, prefix, ...steps] = path.split("/");
  const procedure: unknown = prefix === "rpc" && getRouter(router, steps);
  return isProcedure(procedure) ? (procedure["~orpc"].meta as ProcedureMeta) : {};
}

/** An upload's larger limit is only for those who may call it. */
async function uploadMegabytes(path: string, ctx: RequestCtx): Promise<number | undefined> {
  const { needs, uploadMegabytes } = metaOf(path);
  if (!uploadMegabytes) return undefined;
  // Someone whose session has ended needs to hear that, and not that the file is over 1 MB.
  if (needs === "client") await requireMayUpload(ctx, requireClientSide(ctx).clientId);
  else if (needs) requirePermission(ctx, ...needs);
  return uploadMegabytes;
}

export const limitBody = createMiddleware<HttpEnv>(async (c, next) => {
  const upload = await uploadMegabytes(c.req.path, c.var.ctx);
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
