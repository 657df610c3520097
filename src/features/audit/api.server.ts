import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { CURSOR_PROBLEM } from "~/platform/db/paging.server";
import { idSchema, optional } from "~/platform/schemas";
import { listAuditEntries } from "./list-entries.server";
import { auditKinds } from "./model";

const entrySchema = z.object({
  id: z.int(),
  at: z.date(),
  action: z.string(),
  kind: z.enum(auditKinds),
  description: z.string(),
  actorName: z.string().nullable().describe("Null for a visitor, a client, a job or a command"),
  subject: z.object({ name: z.string(), link: z.string().nullable() }).nullable(),
  details: z.array(z.string()),
});

export const auditApi = {
  list: allowing("administration")
    .reads.route({
      method: "GET",
      path: "/audit-log",
      // A client that is generated from the published description names its method after this.
      operationId: "accounts.audit.list",
      summary: "The audit log, newest first",
    })
    .input(
      z.object({
        kind: optional(z.enum(auditKinds)),
        personId: optional(idSchema),
        cursor: optional(z.coerce.number<number>().int(CURSOR_PROBLEM)),
      }),
    )
    .output(z.object({ items: z.array(entrySchema), nextCursor: z.int().nullable() }))
    .handler(({ context, input }) => listAuditEntries(context, input)),
};
