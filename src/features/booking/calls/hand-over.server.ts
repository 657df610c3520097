import { and, eq, gt, inArray, isNull, not, or } from "drizzle-orm";
import { leaveFollowUp } from "~/features/clients/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { dateIn, formatZonedDateTime } from "~/platform/time/format";
import {
  activeHosts,
  findHostOf,
  findHosts,
  hasHours,
  type Host,
  lockHosts,
  makeHost,
} from "../availability/hosts.server";
import { callNoun } from "../model";
import { isBookedCall, isStandingCall } from "../scopes.server";
import { bookingLinks, calls, hosts } from "../tables.server";
import { giveCall, isBusyDuring } from "./change-host.server";
import type { Call } from "./invitation.server";

/** Those still to come, and those that await an outcome. */
function openCallsOf(ctx: Ctx, host: Host) {
  return ctx.db
    .select()
    .from(calls)
    .where(and(eq(calls.hostId, host.id), isBookedCall))
    .orderBy(calls.startsAt);
}

const isLiveLinkOf = (ctx: Ctx, host: Host) =>
  and(eq(bookingLinks.hostId, host.id), gt(bookingLinks.expiresAt, ctx.clock.now()));

async function countOpenLinks(ctx: Ctx, host: Host): Promise<number> {
  const open = await ctx.db
    .select({ token: bookingLinks.token })
    .from(bookingLinks)
    .leftJoin(calls, eq(calls.id, bookingLinks.callId))
    .where(and(isLiveLinkOf(ctx, host), or(isNull(calls.id), not(isStandingCall))));
  return open.length;
}

/** Without this host's hours, no guest could pick any time. */
async function hasTheOnlyHours(ctx: Ctx, host: Host): Promise<boolean> {
  const others = (await activeHosts(ctx)).filter(({ id }) => id !== host.id);
  return hasHours(ctx, host) && !others.some((other) => hasHours(ctx, other));
}

/** What the calendar would hand over if this admin stopped taking calls. */
export async function describeHosting(ctx: Ctx, userId: string) {
  const host = await findHostOf(ctx, userId);
  const open = host ? await openCallsOf(ctx, host) : [];
  const upcomingCalls = open.filter(({ endsAt }) => endsAt > ctx.clock.now()).length;
  return {
    upcomingCalls,
    callsAwaitingOutcome: open.length - upcomingCalls,
    bookingLinks: host ? await countOpenLinks(ctx, host) : 0,
    isOnlyHost: host ? await hasTheOnlyHours(ctx, host) : false,
  };
}

/** What stands in the way of one successor taking this admin's calls. */
export async function describeSuccessor(ctx: Ctx, userId: string, successorId: string) {
  const host = await findHostOf(ctx, userId);
  const successor = await findHostOf(ctx, successorId);
  const clashes: (Pick<Call, "id" | "guestName" | "startsAt"> & { isOver: boolean })[] = [];
  if (host && successor) {
    for (const call of await openCallsOf(ctx, host)) {
      if (!(await isBusyDuring(ctx, successor.id, call))) continue;
      const { id, guestName, startsAt, endsAt } = call;
      clashes.push({ id, guestName, startsAt, isOver: endsAt <= ctx.clock.now() });
    }
  }
  return { clashes, hasMeetingLink: Boolean(successor?.meetingUrl) };
}

/** The user ids of former hosts who still have calls or booking links. */
export async function listFormerHostsWithWork(ctx: Ctx): Promise<string[]> {
  const withCalls = ctx.db.select({ id: calls.hostId }).from(calls).where(isBookedCall);
  const withLinks = ctx.db
    .select({ id: bookingLinks.hostId })
    .from(bookingLinks)
    .where(and(gt(bookingLinks.expiresAt, ctx.clock.now()), isNull(bookingLinks.callId)));
  const found = await findHosts(
    ctx,
    or(inArray(hosts.id, withCalls), inArray(hosts.id, withLinks)),
  );
  return found.flatMap(({ takesCalls, userId }) => (takesCalls ? [] : (userId ?? [])));
}

async function askToSettle(ctx: Ctx, call: Call, ownerId: string) {
  const { timeZone } = await getAgency(ctx);
  const now = ctx.clock.now();
  const task = call.endsAt > now ? "Choose a new host or time for" : "Record the outcome of";
  const title = `${task} the ${callNoun(call.kind)} on ${formatZonedDateTime(call.startsAt, timeZone)}`;
  await leaveFollowUp(ctx, {
    clientId: call.clientId,
    title,
    dueOn: dateIn(now, timeZone),
    ownerId,
  });
}

/**
 * Call it while the leaving admin still takes calls, or that admin gets no cancellations. A call
 * that clashes with one of the successor's must not hold up a lock-out, and only a person can pick
 * its new time. So it stays booked, and the successor gets a follow-up to settle it.
 */
export async function handOverHosting(ctx: Ctx, userId: string, successorId: string) {
  await lockHosts(ctx);
  const moved = { calls: 0, clashingCalls: 0, bookingLinks: 0, hours: false };
  const host = await findHostOf(ctx, userId);
  if (!host) return moved;
  // The address must not start to work again if the person is ever let back in.
  await ctx.db.update(hosts).set({ subscriptionToken: null }).where(eq(hosts.id, host.id));

  const open = await openCallsOf(ctx, host);
  moved.bookingLinks = await countOpenLinks(ctx, host);
  moved.hours = await hasTheOnlyHours(ctx, host);
  if (open.length === 0 && moved.bookingLinks === 0 && !moved.hours) return moved;

  const successor = await makeHost(ctx, successorId);
  if (moved.hours) {
    const { weekly, timeZone } = host;
    // Hours on single dates are copied only where they are all that the host offered.
    const hours = weekly.length > 0 ? { weekly } : { overrides: host.overrides };
    await ctx.db
      .update(hosts)
      .set({ ...hours, timeZone })
      .where(eq(hosts.id, successor.id));
  }
  await ctx.db.update(bookingLinks).set({ hostId: successor.id }).where(isLiveLinkOf(ctx, host));
  for (const call of open) {
    const clashes = await isBusyDuring(ctx, successor.id, call);
    await (clashes ? askToSettle(ctx, call, successorId) : giveCall(ctx, call, successor));
    moved[clashes ? "clashingCalls" : "calls"]++;
  }
  return moved;
}
