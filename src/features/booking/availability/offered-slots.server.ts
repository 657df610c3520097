import { and, eq, gt, lt, ne } from "drizzle-orm";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { atOnce } from "~/platform/db/together.server";
import { badInput, DomainError } from "~/platform/errors";
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";
import { type CallKind, callMinutes } from "../model";
import { isStandingCall } from "../scopes.server";
import { busyTimes, calls, feeds } from "../tables.server";
import { collides, freeSlots, slotAt, type Span, weekOf } from "./free-slots";
import { activeHosts, hasHours, type Host } from "./hosts.server";

/** Keeps a search to one host. Given a call that is being moved, it does not stand in its own way. */
export type Scope = {
  hostId?: string;
  id?: string;
  startsAt?: Date;
  endsAt?: Date;
  kind?: CallKind;
};

/** A call that is being moved keeps its length, and a new one takes that of its kind. */
function minutesOf({ startsAt, endsAt, kind = "assessment" }: Scope = {}): number {
  return startsAt && endsAt
    ? (endsAt.getTime() - startsAt.getTime()) / MINUTE_MS
    : callMinutes[kind];
}

/** A guest stays with the same host, unless that host has left or has no hours. Then any host will do. */
export async function guestScope(ctx: Ctx, scope: Scope): Promise<Scope> {
  const host = (await activeHosts(ctx)).find(({ id }) => id === scope.hostId);
  return host && hasHours(ctx, host) ? scope : { ...scope, hostId: undefined };
}

/** Past any buffer, and the longest day that a cap counts. */
const MARGIN_MS = 26 * HOUR_MS;

const withMargin = ({ start, end }: Span) => ({
  start: addMs(start, -MARGIN_MS),
  end: addMs(end, MARGIN_MS),
});

function callsStartingIn(ctx: Ctx, window: Span, scope?: Scope) {
  return ctx.db
    .select({ hostId: calls.hostId, start: calls.startsAt, end: calls.endsAt })
    .from(calls)
    .where(
      and(
        isStandingCall,
        gt(calls.startsAt, addMs(window.start, -1)),
        lt(calls.startsAt, window.end),
        scope?.hostId ? eq(calls.hostId, scope.hostId) : undefined,
        scope?.id ? ne(calls.id, scope.id) : undefined,
      ),
    );
}

export async function busyTimesIn(ctx: Ctx, window: Span, scope?: Scope) {
  const busy = await ctx.db
    .select({ hostId: feeds.hostId, start: busyTimes.startsAt, end: busyTimes.endsAt })
    .from(busyTimes)
    .innerJoin(feeds, eq(feeds.id, busyTimes.feedId))
    .where(
      and(
        gt(busyTimes.endsAt, window.start),
        lt(busyTimes.startsAt, window.end),
        scope?.hostId ? eq(feeds.hostId, scope.hostId) : undefined,
      ),
    );
  // A calendar shared as "free/busy only" hides our call's UID, so it is known by its times.
  const isTheMovingCall = ({ start, end }: Span) =>
    start.getTime() === scope?.startsAt?.getTime() && end.getTime() === scope.endsAt?.getTime();
  return busy.filter((span) => !isTheMovingCall(span));
}

async function offersByHost(ctx: Ctx, window: Span, scope?: Scope) {
  const [active, booked, busy] = await atOnce([
    activeHosts(ctx),
    callsStartingIn(ctx, withMargin(window), { id: scope?.id }),
    busyTimesIn(ctx, withMargin(window), scope),
  ]);
  const hosts = active.filter((host) => !scope?.hostId || host.id === scope.hostId);
  // Someone must stay free to take a call that a former host left behind.
  const leftBehind = booked.filter((call) => !active.some(({ id }) => id === call.hostId));

  return hosts.map((host) => ({
    host,
    slots: freeSlots({
      availability: host,
      calls: booked.filter((call) => call.hostId === host.id),
      busy: [...busy.filter((span) => span.hostId === host.id), ...leftBehind],
      window,
      now: ctx.clock.now(),
      minutes: minutesOf(scope),
    }),
  }));
}

/** The times at which any host is free, in order. */
export async function listSlots(ctx: Ctx, window: Span, scope?: Scope): Promise<Span[]> {
  const slots = (await offersByHost(ctx, window, scope)).flatMap((offer) => offer.slots);
  const byStart = new Map(slots.map((slot) => [slot.start.getTime(), slot]));
  return [...byStart.values()].sort((a, b) => a.start.getTime() - b.start.getTime());
}

export function slotTaken(): DomainError {
  return new DomainError("SLOT_TAKEN", "That time is no longer available. Please choose another.");
}

/** The slot that starts then, with the free host who has the fewest calls that week. Lock the hosts first. */
export async function findOfferedSlot(ctx: Ctx, start: Date, scope?: Scope) {
  const offers = await offersByHost(ctx, { start, end: addMs(start, 1) }, scope);
  const free = offers.filter(({ slots }) => slots.length > 0).map(({ host }) => host);
  if (free.length > 1) {
    const thatWeek = await callsStartingIn(ctx, weekOf(start, (await getAgency(ctx)).timeZone));
    const load = (host: Host) => thatWeek.filter((call) => call.hostId === host.id).length;
    free.sort((a, b) => load(a) - load(b));
  }
  const [host] = free;
  return host && { hostId: host.id, startsAt: start, endsAt: slotAt(start, minutesOf(scope)).end };
}

export async function requireOfferedSlot(ctx: Ctx, start: Date, scope?: Scope) {
  const slot = await findOfferedSlot(ctx, start, scope);
  if (!slot) throw slotTaken();
  return slot;
}

/**
 * An admin may choose a time that is not offered to visitors, even outside the host's hours.
 * The time still cannot overlap another call or its buffer. Lock the hosts first.
 */
export async function requireClearSlot(ctx: Ctx, start: Date, host: Host, call: Scope) {
  if (start <= ctx.clock.now()) throw badInput({ start: "Choose a time in the future" });
  const slot = slotAt(start, minutesOf(call));
  const others = await callsStartingIn(ctx, withMargin(slot), { hostId: host.id, id: call.id });
  if (others.some((other) => collides(other, slot, host.bufferMinutes))) {
    const buffer = host.bufferMinutes ? `, or within ${host.bufferMinutes} minutes of it` : "";
    const message = `${host.name} has another call at that time${buffer}. Please choose another.`;
    throw new DomainError("SLOT_TAKEN", message);
  }
  return { hostId: host.id, startsAt: slot.start, endsAt: slot.end };
}

/** What a picker needs before it asks for a month: where to open, and how far it may go. */
export async function getBookingRange(ctx: Ctx, scope?: Scope) {
  const now = ctx.clock.now();
  const hosts = (await activeHosts(ctx)).filter((host) =>
    scope?.hostId ? host.id === scope.hostId : hasHours(ctx, host),
  );
  const lastStart = addMs(now, Math.max(0, ...hosts.map((host) => host.horizonDays)) * DAY_MS);

  let firstStart: Date | null = null;
  for (let start = now; !firstStart && start <= lastStart; start = addMs(start, 14 * DAY_MS)) {
    const [slot] = await listSlots(ctx, { start, end: addMs(start, 14 * DAY_MS) }, scope);
    firstStart = slot?.start ?? null;
  }
  const [host, ...others] = hosts;
  return { now, firstStart, lastStart, hostName: host?.email && !others.length ? host.name : null };
}
