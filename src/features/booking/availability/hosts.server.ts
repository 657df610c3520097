import { eq, isNull, or, type SQL, sql } from "drizzle-orm";
import { isJoinedAdminWho } from "~/features/accounts/scopes.server";
import { users } from "~/features/accounts/tables.server";
import { getAgency } from "~/features/settings/index.server";
import { agency } from "~/features/settings/tables.server";
import { audit } from "~/platform/audit.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { builtOnce, type WithDb } from "~/platform/db/built-once.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction, sendAhead } from "~/platform/db/transaction.server";
import { badInput } from "~/platform/errors";
import { dateIn } from "~/platform/time/format";
import { hosts } from "../tables.server";
import type { Availability } from "./free-slots";

const startingHours = {
  weekly: [1, 2, 3, 4, 5].map((day) => ({ day, from: "09:00", to: "17:00" })),
  noticeHours: 12,
  bufferMinutes: 0,
  horizonDays: 60,
};

const takesCalls = sql<boolean>`(${or(isNull(hosts.userId), isJoinedAdminWho("clients"))}) is true`;

export function findHosts(ctx: WithDb, condition: SQL | undefined) {
  return ctx.db
    .select({
      id: hosts.id,
      userId: hosts.userId,
      name: sql<string>`coalesce(${users.name}, ${agency.name})`,
      takesCalls,
      // A former host is not mailed about any call left behind, and no guest is sent to that host's room.
      email: sql<string | null>`case when ${takesCalls} then ${users.email} end`,
      meetingUrl: sql<string | null>`case when ${takesCalls} then ${hosts.meetingUrl} end`,
      timeZone: sql<string>`coalesce(${hosts.timeZone}, ${agency.timeZone})`,
      weekly: hosts.weekly,
      noticeHours: hosts.noticeHours,
      bufferMinutes: hosts.bufferMinutes,
      horizonDays: hosts.horizonDays,
      overrides: hosts.overrides,
      dailyCap: hosts.dailyCap,
    })
    .from(hosts)
    .crossJoin(agency)
    .leftJoin(users, eq(users.id, hosts.userId))
    .where(condition)
    .orderBy(hosts.id);
}
export type Host = Awaited<ReturnType<typeof findHosts>>[number];

const readActiveHosts = builtOnce((ctx) => findHosts(ctx, takesCalls));

/** Those who take calls now. A former host keeps the row, for past calls. */
export function activeHosts(ctx: Ctx): Promise<Host[]> {
  return readActiveHosts(ctx, {});
}

export async function findHostOf(ctx: Ctx, userId: string): Promise<Host | undefined> {
  return (await findHosts(ctx, eq(hosts.userId, userId)))[0];
}

/** Whether the host has any hours to offer, today or later. */
export function hasHours(ctx: Ctx, { weekly, overrides, timeZone }: Host): boolean {
  const today = dateIn(ctx.clock.now(), timeZone);
  return (
    weekly.length > 0 ||
    overrides.some(({ endsOn, ranges }) => endsOn >= today && ranges.length > 0)
  );
}

export async function requireHost(ctx: Ctx, hostId: string): Promise<Host> {
  const host = (await activeHosts(ctx)).find(({ id }) => id === hostId);
  if (!host) throw badInput({ hostId: "Choose someone who takes calls" });
  return host;
}

/** Makes whoever books or moves a call wait her turn, until the transaction ends. */
export async function lockHosts(ctx: Ctx): Promise<void> {
  await sendAhead(
    ctx,
    ctx.db.select({ id: hosts.id }).from(hosts).orderBy(hosts.id).for("no key update"),
  );
}

/** A new installation takes bookings before anyone has signed in. */
export async function ensureHost(ctx: Ctx): Promise<void> {
  if ((await ctx.db.$count(hosts)) === 0) await ctx.db.insert(hosts).values(startingHours);
}

export async function claimFirstHost(ctx: Ctx, userId: string): Promise<void> {
  await ctx.db.update(hosts).set({ userId }).where(isNull(hosts.userId));
}

/** Her hours. An admin who is not a host has none yet. */
export async function getMyAvailability(ctx: StaffCtx) {
  const [host] = await findHosts(ctx, eq(hosts.userId, ctx.actor.userId));
  const { timeZone } = await getAgency(ctx);
  return (
    host ?? {
      ...startingHours,
      weekly: [],
      timeZone,
      meetingUrl: null,
      overrides: [],
      dailyCap: null,
    }
  );
}

/** An admin who has no row gets one without hours, so that none of that admin's time is offered. */
export async function makeHost(ctx: Ctx, userId: string): Promise<Host> {
  await ctx.db
    .insert(hosts)
    .values({ ...startingHours, weekly: [], userId })
    .onConflictDoNothing();
  return onlyRow(await findHosts(ctx, eq(hosts.userId, userId)));
}

export const becomeHost = (ctx: StaffCtx) => makeHost(ctx, ctx.actor.userId);

export function setMyAvailability(
  ctx: StaffCtx,
  availability: Availability & { meetingUrl?: string | null },
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await ctx.db
      .insert(hosts)
      .values({ ...availability, userId: ctx.actor.userId })
      .onConflictDoUpdate({ target: hosts.userId, set: availability });
    await audit(ctx, { action: "settings.availability_updated" });
  });
}
