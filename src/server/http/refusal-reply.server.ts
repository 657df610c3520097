import { ORPCError } from "@orpc/server";
import type { Context } from "hono";
import type { DomainError } from "~/platform/errors";

/**
 * Answers with a refusal that was made outside any procedure. The portal's client shows a message
 * only if it comes in the shape of a procedure's own error.
 */
export function refusalReply(c: Context, { code, status, message, fields }: DomainError): Response {
  if (!c.req.path.startsWith("/rpc/")) return c.json({ code, message, fields }, status);
  const error = new ORPCError(code, { status, message, data: { fields } });
  return c.json({ json: error.toJSON() }, status);
}
