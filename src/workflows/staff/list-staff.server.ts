import { and, count, eq, gt, isNull, sql } from "drizzle-orm";
import { getSignInPolicy, hasPassword, hasSecondStep } from "~/features/accounts/index.server";
import { isRole } from "~/features/accounts/model";
import { apiKeys, invitations, users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { calls, hosts } from "~/features/booking/tables.server";
import { followUps } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";

export async function listStaff(ctx: Ctx) {
  const people = await ctx.db
    .select({
      id: users.id,
      name: users.name,
      email: users.email,
      role: users.role,
      assistantId: assistants.id,
      hasPassword,
      hasSecondStep,
      invitedUntil: invitations.expiresAt,
    })
    .from(users)
    .leftJoin(assistants, eq(assistants.userId, users.id))
    .leftJoin(invitations, eq(invitations.userId, users.id))
    .orderBy(sql`${users.role} is null`, users.name, users.id);
  return {
    ...(await getSignInPolicy(ctx)),
    people: people.map((person) => ({ ...person, role: isRole(person.role) ? person.role : null })),
  };
}

/** What depends on an admin, for whoever is about to take her role away. */
export async function describeDuties(ctx: Ctx, userId: string) {
  const { upcomingCalls } = onlyRow(
    await ctx.db
      .select({ upcomingCalls: count() })
      .from(calls)
      .innerJoin(hosts, eq(hosts.id, calls.hostId))
      .where(
        and(
          eq(hosts.userId, userId),
          eq(calls.status, "booked"),
          gt(calls.startsAt, ctx.clock.now()),
        ),
      ),
  );
  const hostsWithHours = await ctx.db
    .select({ id: users.id })
    .from(hosts)
    .innerJoin(users, eq(users.id, hosts.userId))
    .where(and(eq(users.role, "admin"), sql`jsonb_array_length(${hosts.weekly}) > 0`));
  return {
    upcomingCalls,
    isOnlyHost: hostsWithHours.length === 1 && hostsWithHours[0]?.id === userId,
    openFollowUps: await ctx.db.$count(
      followUps,
      and(eq(followUps.ownerId, userId), isNull(followUps.doneAt)),
    ),
    apiKeys: await ctx.db.$count(
      apiKeys,
      and(eq(apiKeys.userId, userId), isNull(apiKeys.revokedAt)),
    ),
  };
}
