import { ORPCError } from "@orpc/server";
import type { Context } from "hono";
import type { DomainError } from "~/platform/errors";

/**
 * Answers with a refusal that was made outside any procedure. The portal's client shows a message
 * only if it comes in the shape of a procedure's own error. A browser that posted a form by
 * itself shows the reply as it is, so that gets the words alone.
 */
export function refusalReply(c: Context, { code, status, message, fields }: DomainError): Response {
  const isForPerson =
    !c.req.path.startsWith("/api/") && c.req.header("accept")?.includes("text/html");
  if (isForPerson) return c.text(message, status);
  if (!c.req.path.startsWith("/rpc/")) return c.json({ code, message, fields }, status);
  const error = new ORPCError(code, { status, message, data: { fields } });
  return c.json({ json: error.toJSON() }, status);
}
