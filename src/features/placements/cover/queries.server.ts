import { and, asc, eq, ne, not, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { isPausedThroughout } from "~/features/agreements/scopes.server";
import {
  isApprovedTimeOff,
  isAtWork,
  isAwayDuring,
  isDeclinedTimeOff,
  timeOffLastsUntil,
} from "~/features/assistants/scopes.server";
import { assistants, timeOff } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import { isCertified } from "~/features/training/scopes.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { hoursPlacedOn, isActivePlacement, peakHoursOf } from "../scopes.server";
import { placements } from "../tables.server";
import { covers } from "./tables.server";

const standIn = alias(placements, "stand_in");

const nameOf = (assistantId: SQL) => sql<string>`(
  select account.name from ${assistants} assistant join ${users} account on account.id = assistant.user_id
  where assistant.id = ${assistantId})`;

/** Each placement that an absence interrupts from today on, with the days that it does. */
export async function listAffected(ctx: Ctx, condition?: SQL) {
  const today = await agencyToday(ctx);
  const from = sql`greatest(${timeOff.startsOn}, ${placements.startsOn}, ${today}::date)`;
  const to = sql`least(${timeOff.endsOn}, ${placements.endsOn})`;
  // The owner decides again if the stand-in has dropped out, or the absence now takes more days.
  const isArranged = sql<boolean>`coalesce(${covers.startsOn} <= ${from} and ${covers.endsOn} >= ${to}
    and (not ${covers.wantsStandIn} or ${standIn.status} = 'active'), false)`;

  return ctx.db
    .select({
      timeOffId: timeOff.id,
      isApproved: sql<boolean>`${isApprovedTimeOff}`,
      placementId: placements.id,
      assistantId: placements.assistantId,
      assistantName: nameOf(sql`${placements.assistantId}`),
      clientId: clients.id,
      firstName: clients.firstName,
      lastName: clients.lastName,
      businessName: clients.businessName,
      hoursPerWeek: hoursPlacedOn(from),
      startsOn: sql<string>`${from}::text`,
      endsOn: sql<string>`${to}::text`,
      isArranged,
      standInName: sql<
        string | null
      >`case when ${isArranged} then ${nameOf(sql`${standIn.assistantId}`)} end`,
    })
    .from(timeOff)
    .innerJoin(placements, eq(placements.assistantId, timeOff.assistantId))
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .leftJoin(covers, and(eq(covers.timeOffId, timeOff.id), eq(covers.coveredId, placements.id)))
    .leftJoin(standIn, eq(standIn.id, covers.standInId))
    .where(
      and(
        condition,
        not(isDeclinedTimeOff),
        timeOffLastsUntil(today),
        isActivePlacement,
        sql`${from} <= ${to}`,
        sql`(${isArranged} or not ${isPausedThroughout(placements.clientId, from, to)})`,
      ),
    )
    .orderBy(asc(timeOff.startsOn), asc(clients.firstName), asc(placements.id));
}

export type Affected = Awaited<ReturnType<typeof listAffected>>[number];
export type CoverKey = { timeOffId: string; placementId: string };

export async function getAffected(ctx: Ctx, { timeOffId, placementId }: CoverKey) {
  return foundRow(
    await listAffected(ctx, and(eq(timeOff.id, timeOffId), eq(placements.id, placementId))),
    "This time off no longer affects this client.",
  );
}

/**
 * Lists possible stand-ins: first those who know the client, then those who are certified, then by
 * free hours.
 */
export async function listStandIns(ctx: Ctx, affected: Affected) {
  const { startsOn, endsOn, clientId } = affected;
  const isAway = sql`exists (
    select from ${timeOff} where ${timeOff.assistantId} = ${assistants.id} and ${isAwayDuring(affected)})`;
  const everyone = await ctx.db
    .select({
      id: assistants.id,
      name: users.name,
      hoursPerWeek: assistants.hoursPerWeek,
      placedHours: peakHoursOf(sql`${assistants.id}`, startsOn, endsOn),
      isCertified: isCertified(assistants.id),
      knowsClient: sql<boolean>`exists (
        select from ${placements} past where past.assistant_id = ${assistants.id}
          and past.client_id = ${clientId} and past.status in ('active', 'ended'))`,
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(ne(assistants.id, affected.assistantId), isAtWork, not(isAway)))
    .orderBy(asc(users.name));

  const freeHours = (assistant: (typeof everyone)[number]) =>
    assistant.hoursPerWeek - assistant.placedHours;
  return everyone.sort(
    (a, b) =>
      Number(b.knowsClient) - Number(a.knowsClient) ||
      Number(b.isCertified) - Number(a.isCertified) ||
      freeHours(b) - freeHours(a),
  );
}
