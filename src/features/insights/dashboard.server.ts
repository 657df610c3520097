import { and, count, eq, gt, isNull, lt } from "drizzle-orm";
import { calls, hosts } from "~/features/booking/tables.server";
import { stages } from "~/features/clients/model";
import { clients, enquiries } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";

const REPLIES_SHOWN = 8;
const CALLS_SHOWN = 6;

const person = {
  clientId: clients.id,
  firstName: clients.firstName,
  lastName: clients.lastName,
  businessName: clients.businessName,
};

async function repliesDue(ctx: Ctx) {
  const unanswered = isNull(enquiries.repliedAt);
  const items = await ctx.db
    .select({
      ...person,
      enquiryId: enquiries.id,
      kind: enquiries.kind,
      receivedAt: enquiries.receivedAt,
      replyDueAt: enquiries.replyDueAt,
    })
    .from(enquiries)
    .innerJoin(clients, eq(clients.id, enquiries.clientId))
    .where(unanswered)
    .orderBy(enquiries.replyDueAt, enquiries.id)
    .limit(REPLIES_SHOWN);
  const late = and(unanswered, lt(enquiries.replyDueAt, ctx.clock.now()));
  return {
    items,
    total: await ctx.db.$count(enquiries, unanswered),
    late: await ctx.db.$count(enquiries, late),
  };
}

function nextCalls(ctx: Ctx) {
  return ctx.db
    .select({
      ...person,
      id: calls.id,
      kind: calls.kind,
      startsAt: calls.startsAt,
      meetingUrl: hosts.meetingUrl,
    })
    .from(calls)
    .innerJoin(clients, eq(clients.id, calls.clientId))
    .innerJoin(hosts, eq(hosts.id, calls.hostId))
    .where(and(eq(calls.status, "booked"), gt(calls.endsAt, ctx.clock.now())))
    .orderBy(calls.startsAt, calls.id)
    .limit(CALLS_SHOWN);
}

async function pipeline(ctx: Ctx) {
  const rows = await ctx.db
    .select({ stage: clients.stage, clients: count() })
    .from(clients)
    .where(isNull(clients.archivedAt))
    .groupBy(clients.stage);
  return stages.map((stage) => rows.find((row) => row.stage === stage) ?? { stage, clients: 0 });
}

export async function getDashboard(ctx: Ctx) {
  return {
    repliesDue: await repliesDue(ctx),
    nextCalls: await nextCalls(ctx),
    pipeline: await pipeline(ctx),
  };
}
