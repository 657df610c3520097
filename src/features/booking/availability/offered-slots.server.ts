import { and, gt, lt, ne } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { calls } from "../tables.server";
import { freeSlots, type Span } from "./free-slots";
import { activeHosts, type Host } from "./hosts.server";

/** When a call is being moved, it stays with its host and does not stand in its own way. */
type Moving = { id: string; hostId: string };

type Offer = { host: Host; slots: Span[]; nearbyCalls: number };

/** Half a week either side of the window: past any buffer, and enough to tell who is busiest. */
const NEARBY_MS = 3.5 * DAY_MS;

async function offersByHost(ctx: Ctx, window: Span, moving?: Moving): Promise<Offer[]> {
  const hosts = (await activeHosts(ctx)).filter((host) => !moving || host.id === moving.hostId);
  const booked = await ctx.db
    .select({ hostId: calls.hostId, start: calls.startsAt, end: calls.endsAt })
    .from(calls)
    .where(
      and(
        ne(calls.status, "cancelled"),
        gt(calls.startsAt, addMs(window.start, -NEARBY_MS)),
        lt(calls.startsAt, addMs(window.end, NEARBY_MS)),
        moving && ne(calls.id, moving.id),
      ),
    );

  return hosts.map((host) => {
    const hers = booked.filter((call) => call.hostId === host.id);
    const slots = freeSlots({ availability: host, calls: hers, window, now: ctx.clock.now() });
    return { host, slots, nearbyCalls: hers.length };
  });
}

/** The times at which any host is free, in order. */
export async function listSlots(ctx: Ctx, window: Span, moving?: Moving): Promise<Span[]> {
  const slots = (await offersByHost(ctx, window, moving)).flatMap((offer) => offer.slots);
  const byStart = new Map(slots.map((slot) => [slot.start.getTime(), slot]));
  return [...byStart.values()].sort((a, b) => a.start.getTime() - b.start.getTime());
}

export function slotTaken(): DomainError {
  return new DomainError("SLOT_TAKEN", "That time is no longer free. Please choose another.");
}

/** The slot that starts then, with its least busy host. Lock the hosts first. */
export async function requireOfferedSlot(ctx: Ctx, start: Date, moving?: Moving) {
  const [offer] = (await offersByHost(ctx, { start, end: addMs(start, 1) }, moving))
    .filter(({ slots }) => slots.length > 0)
    .sort((a, b) => a.nearbyCalls - b.nearbyCalls);
  const slot = offer?.slots[0];
  if (!slot) throw slotTaken();
  return { hostId: offer.host.id, startsAt: slot.start, endsAt: slot.end };
}

/** What a picker needs before it asks for a month: where to open, and how far it may go. */
export async function getBookingRange(ctx: Ctx, moving?: Moving) {
  const now = ctx.clock.now();
  const hosts = (await activeHosts(ctx)).filter((host) => host.weekly.length > 0);
  const lastStart = addMs(now, Math.max(0, ...hosts.map((host) => host.horizonDays)) * DAY_MS);

  let firstStart: Date | null = null;
  for (let start = now; !firstStart && start <= lastStart; start = addMs(start, 14 * DAY_MS)) {
    const [slot] = await listSlots(ctx, { start, end: addMs(start, 14 * DAY_MS) }, moving);
    firstStart = slot?.start ?? null;
  }
  const [host, ...others] = hosts;
  return { now, firstStart, lastStart, hostName: host?.email && !others.length ? host.name : null };
}
