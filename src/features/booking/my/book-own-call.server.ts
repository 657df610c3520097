import { and, asc, eq, sql } from "drizzle-orm";
import { isRunningAgreement } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { clientPath } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { notifyAdmins } from "~/features/notifications/index.server";
import { isActivePlacement } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { ClientCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { formatZonedDateTime } from "~/platform/time/format";
import { lockHosts } from "../availability/hosts.server";
import { getBookingRange, requireOfferedSlot } from "../availability/offered-slots.server";
import { guestFor, placeCall } from "../calls/schedule-call.server";
import { callNoun, callPath, OWN_CALL_KIND as kind, ownCallLimits } from "../model";
import { isUpcomingAt, wasBookedSince } from "../scopes.server";
import { calls, hosts } from "../tables.server";

const isOwnCall = ({ clientId }: ClientCtx) =>
  and(eq(calls.clientId, clientId), eq(calls.kind, kind));

/** Any visitor can become a lead and sign in, and a lead's call is the assessment. */
async function isServed({ db, clientId }: ClientCtx): Promise<boolean> {
  const running = and(eq(agreements.clientId, clientId), isRunningAgreement);
  const placed = and(eq(placements.clientId, clientId), isActivePlacement);
  return (await db.$count(agreements, running)) + (await db.$count(placements, placed)) > 0;
}

async function requireServed(ctx: ClientCtx): Promise<void> {
  if (await isServed(ctx)) return;
  throw new DomainError("CONFLICT", "A check-in can be booked only with a plan or an assistant.");
}

/** The client's responsible admin, if that person has any time to offer, or else any host. */
export async function findOwnHost(ctx: ClientCtx) {
  const [host] = await ctx.db
    .select({ hostId: hosts.id })
    .from(clients)
    .innerJoin(hosts, eq(hosts.userId, clients.responsibleId))
    .where(eq(clients.id, ctx.clientId));
  const range = host && (await getBookingRange(ctx, { ...host, kind }));
  return range?.firstStart
    ? { scope: { ...host, kind }, range }
    : { scope: { kind }, range: await getBookingRange(ctx, { kind }) };
}

function listUpcoming(ctx: ClientCtx) {
  return ctx.db
    .select()
    .from(calls)
    .where(and(isOwnCall(ctx), isUpcomingAt(ctx.clock.now())))
    .orderBy(asc(calls.startsAt));
}

export async function getOwnBooking(ctx: ClientCtx) {
  const upcoming = await listUpcoming(ctx);
  return {
    range: (await isServed(ctx)) ? (await findOwnHost(ctx)).range : null,
    upcoming: upcoming.map(({ id, startsAt, token }) => ({ id, startsAt, path: callPath(token) })),
  };
}

async function requireRoom(ctx: ClientCtx, upcoming: number): Promise<void> {
  if (upcoming >= ownCallLimits.upcoming) {
    throw new DomainError(
      "CONFLICT",
      `You can have ${ownCallLimits.upcoming} check-ins booked at a time. Reschedule or cancel one instead.`,
    );
  }
  // Each booking and each cancellation mails the host.
  const dayAgo = sql`${addMs(ctx.clock.now(), -DAY_MS).toISOString()}::timestamptz`;
  const booked = await ctx.db.$count(calls, and(isOwnCall(ctx), wasBookedSince(dayAgo)));
  if (booked >= ownCallLimits.perDay) {
    throw new DomainError(
      "CONFLICT",
      `You can book at most ${ownCallLimits.perDay} check-ins in 24 hours. Please try again tomorrow.`,
    );
  }
}

export function bookOwnCall(
  ctx: ClientCtx,
  { start, timeZone }: { start: Date; timeZone: string },
) {
  return inTransaction(ctx, async (ctx) => {
    const { clientId } = ctx;
    await lockHosts(ctx);
    await requireServed(ctx);
    const upcoming = await listUpcoming(ctx);
    // A second tab asks for the time that the client already has.
    const same = upcoming.find(({ startsAt }) => startsAt.getTime() === start.getTime());
    if (same) return { id: same.id };
    await requireRoom(ctx, upcoming.length);

    const guest = { ...(await guestFor(ctx, clientId)), guestTimeZone: timeZone };
    const slot = await requireOfferedSlot(ctx, start, (await findOwnHost(ctx)).scope);
    const { id } = await placeCall(ctx, { ...slot, ...guest, clientId, kind });
    await notifyAdmins(ctx, "clients", {
      type: "call_booked",
      title: `${guest.guestName} booked a ${callNoun(kind)}`,
      message: formatZonedDateTime(start, (await getAgency(ctx)).timeZone),
      link: clientPath(clientId),
      clientId,
    });
    return { id };
  });
}
