// Spam's calls come and go without a word, because their address may be a stranger's.
import { and, eq, gt, inArray, lt, or } from "drizzle-orm";
import { logActivity } from "~/features/clients/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { formatZonedDateTime } from "~/platform/time/format";
import { activeHosts } from "../availability/hosts.server";
import { isBookedCall, isStandingCall } from "../scopes.server";
import { calls } from "../tables.server";
import type { Call } from "./invitation.server";
import { firstReminderAfter } from "./reminders.server";

/** The caller holds the hosts' lock. */
export async function cancelCallsAsSpam(ctx: Ctx, clientIds: string[]): Promise<void> {
  // A lead that came back by itself keeps its earlier spam calls, which an undo must not revive.
  await ctx.db
    .update(calls)
    .set({ isCancelledAsSpam: false })
    .where(and(inArray(calls.clientId, clientIds), calls.isCancelledAsSpam));
  await ctx.db
    .update(calls)
    .set({ status: "cancelled", isCancelledAsSpam: true, nextReminderAt: null })
    .where(and(inArray(calls.clientId, clientIds), isBookedCall));
}

/**
 * The guest still holds an invitation, so a buffer does not keep a call from coming back. One whose
 * time has passed comes back too, for its outcome to be recorded.
 */
async function canStandAgain(ctx: Ctx, call: Call): Promise<boolean> {
  const hasHost = (await activeHosts(ctx)).some(({ id }) => id === call.hostId);
  if (!hasHost && call.startsAt > ctx.clock.now()) return false;
  const isInTheWay = and(
    isStandingCall,
    or(eq(calls.hostId, call.hostId), eq(calls.guestEmail, call.guestEmail)),
    lt(calls.startsAt, call.endsAt),
    gt(calls.endsAt, call.startsAt),
  );
  return (await ctx.db.$count(calls, isInTheWay)) === 0;
}

/**
 * Puts back each call whose time is still free. The others stay canceled, and it says how many.
 * The caller holds the hosts' lock.
 */
export async function restoreSpamCalls(ctx: Ctx, clientIds: string[]): Promise<number> {
  const cancelled = await ctx.db
    .update(calls)
    .set({ isCancelledAsSpam: false })
    .where(and(inArray(calls.clientId, clientIds), calls.isCancelledAsSpam))
    .returning();
  let lost = 0;
  for (const call of cancelled) {
    if (await canStandAgain(ctx, call)) {
      const nextReminderAt = firstReminderAfter(ctx.clock.now(), call.startsAt);
      await ctx.db
        .update(calls)
        .set({ status: "booked", nextReminderAt })
        .where(eq(calls.id, call.id));
      continue;
    }
    lost++;
    const time = formatZonedDateTime(call.startsAt, (await getAgency(ctx)).timeZone);
    const description = `The call on ${time} could not be put back, and nobody has been told`;
    await logActivity(ctx, { clientId: call.clientId, type: "call", description });
  }
  return lost;
}
