import { and, eq, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants, pastAvailability } from "~/features/assistants/tables.server";
import { countsIn, isApprovedTime } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";
import { groupBy } from "~/platform/group-by";
import type { DateRange } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import type { Moment } from "../moment.server";
import { availableMinutes } from "./available-minutes";

/** Each assistant's minutes for clients, and the minutes that the assistant could have worked. */
export async function measureWork(ctx: Ctx, range: DateRange, { timeZone }: Moment) {
  const { assistantId, minutes, isTraining } = timeEntries;
  const work = await ctx.db
    .select({
      assistantId,
      minutes: sql<number>`sum(${minutes})::int`,
      startsOn: sql<string>`min(${timeEntries.agencyOn})::text`,
      endsOn: sql<string>`max(${timeEntries.agencyOn})::text`,
    })
    .from(timeEntries)
    .where(and(countsIn(range), isApprovedTime, eq(isTraining, false)))
    .groupBy(assistantId);
  const everyone = await ctx.db
    .select({
      id: assistants.id,
      name: users.name,
      createdAt: assistants.createdAt,
      current: { status: assistants.status, hoursPerWeek: assistants.hoursPerWeek },
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .orderBy(users.name);
  const pastOf = groupBy(
    await ctx.db.select().from(pastAvailability).orderBy(pastAvailability.changedOn),
    (row) => row.assistantId,
  );

  return everyone.flatMap(({ id, name, createdAt, current }) => {
    const worked = work.find((row) => row.assistantId === id) ?? null;
    const joinedOn = dateIn(createdAt, timeZone);
    const past = pastOf.get(id) ?? [];
    const available = availableMinutes({ joinedOn, past, current, worked }, range);
    if (!worked && available === null) return [];
    return [{ id, name, worked: worked?.minutes ?? 0, available: available ?? 0 }];
  });
}
