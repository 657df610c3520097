import { and, count, eq, gte, sql } from "drizzle-orm";
import { clients, enquiries } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { addMs, DAY_MS } from "~/platform/time/durations";

/** The last days' assessments by source: how many came, were answered in time, and became clients. */
export function getSourceReport(ctx: Ctx, days: number) {
  const since = addMs(ctx.clock.now(), -days * DAY_MS);
  const repliedInTime = sql`${enquiries.repliedAt} <= ${enquiries.replyDueAt}`;
  return ctx.db
    .select({
      source: enquiries.source,
      assessments: count(),
      repliedInTime: sql`count(*) filter (where ${repliedInTime})`.mapWith(Number),
      nowActive:
        sql`count(distinct ${clients.id}) filter (where ${clients.stage} = 'active')`.mapWith(
          Number,
        ),
    })
    .from(enquiries)
    .innerJoin(clients, eq(clients.id, enquiries.clientId))
    .where(and(eq(enquiries.kind, "assessment"), gte(enquiries.receivedAt, since)))
    .groupBy(enquiries.source)
    .orderBy(sql`count(*) desc`, enquiries.source)
    .limit(50);
}
