import { and, asc, eq, isNull, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { isCurrentOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { dateIn } from "~/platform/time/format";
import { isOpenTask, sendsTaskBack } from "../scopes.server";
import { comments, tasks } from "../tables.server";
import { question, selectTasks, soonestFirst } from "./list-tasks.server";

const covered = alias(placements, "covered");

const timesSentBack = sql<number>`(select count(*)::int from ${comments}
  where ${comments.threadId} = ${tasks.id} and ${sendsTaskBack})`;

/**
 * The assistant's clients today, and of their open tasks the assistant's own, those that are for
 * anyone, and those of anyone whom the assistant stands in for. It takes three queries.
 */
export async function listAssignedWork(ctx: StaffCtx, assistantId: string) {
  const now = ctx.clock.now();
  const agencyZone = (await getAgency(ctx)).timeZone;
  const agencyToday = dateIn(now, agencyZone);
  const { id, firstName, lastName, businessName, timeZone } = clients;
  const placed = await ctx.db
    .select({ id, firstName, lastName, businessName, timeZone, coveredId: covered.assistantId })
    .from(placements)
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .leftJoin(covered, eq(covered.id, placements.coversId))
    .where(and(eq(placements.assistantId, assistantId), isCurrentOn(agencyToday)))
    .orderBy(asc(firstName), asc(id));
  // A client's second assistant may also be standing in for the first.
  const myClients = [...new Map(placed.map((one) => [one.id, one])).values()].map((client) => {
    const timeZone = client.timeZone ?? agencyZone;
    const [name, today] = [clientName(client), dateIn(now, timeZone)];
    return { id: client.id, name, timeZone, isZoneKnown: client.timeZone !== null, today };
  });

  const isMine = or(
    isNull(tasks.assistantId),
    eq(tasks.assistantId, assistantId),
    ...placed.map(({ id, coveredId }) =>
      coveredId ? and(eq(tasks.clientId, id), eq(tasks.assistantId, coveredId)) : undefined,
    ),
  );
  const clientIds = myClients.map((client) => client.id);
  const open = await selectTasks(ctx, ctx.actor.userId, { question, timesSentBack })
    .where(and(isAnyOf(tasks.clientId, clientIds), isOpenTask, isMine))
    .orderBy(...soonestFirst);
  return { agencyToday, clients: myClients, tasks: open };
}
