import { and, count, eq, sql } from "drizzle-orm";
import { isAdminWho } from "~/features/accounts/scopes.server";
import { users } from "~/features/accounts/tables.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { isUpcomingCallAt } from "../scopes.server";
import { calls, hosts } from "../tables.server";

/** What the calendar would lose if this admin stopped taking calls. */
export async function describeHosting(ctx: Ctx, userId: string) {
  const { upcomingCalls } = onlyRow(
    await ctx.db
      .select({ upcomingCalls: count() })
      .from(calls)
      .innerJoin(hosts, eq(hosts.id, calls.hostId))
      .where(and(eq(hosts.userId, userId), isUpcomingCallAt(ctx.clock.now()))),
  );
  const hostsWithHours = await ctx.db
    .select({ id: users.id })
    .from(hosts)
    .innerJoin(users, eq(users.id, hosts.userId))
    .where(and(isAdminWho("clients"), sql`jsonb_array_length(${hosts.weekly}) > 0`));
  return {
    upcomingCalls,
    isOnlyHost: hostsWithHours.length === 1 && hostsWithHours[0]?.id === userId,
  };
}
