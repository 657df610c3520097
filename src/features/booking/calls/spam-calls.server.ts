// Spam's calls come and go without a word, because their address may be a stranger's.
import { and, eq, inArray } from "drizzle-orm";
import { logActivity } from "~/features/clients/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { formatZonedDateTime } from "~/platform/time/format";
import { requireHost } from "../availability/hosts.server";
import { requireClearSlot } from "../availability/offered-slots.server";
import { isBookedCall, isStandingCall } from "../scopes.server";
import { calls } from "../tables.server";
import type { Call } from "./invitation.server";
import { firstReminderAfter } from "./reminders.server";

/** The caller holds the hosts' lock. */
export async function cancelCallsAsSpam(ctx: Ctx, clientIds: string[]): Promise<void> {
  await ctx.db
    .update(calls)
    .set({ status: "cancelled", isCancelledAsSpam: true, nextReminderAt: null })
    .where(and(inArray(calls.clientId, clientIds), isBookedCall));
}

async function canStandAgain(ctx: Ctx, call: Call): Promise<boolean> {
  const isGuests = and(eq(calls.guestEmail, call.guestEmail), eq(calls.startsAt, call.startsAt));
  try {
    await requireClearSlot(ctx, call.startsAt, await requireHost(ctx, call.hostId));
    return (await ctx.db.$count(calls, and(isGuests, isStandingCall))) === 0;
  } catch (error) {
    if (error instanceof DomainError) return false;
    throw error;
  }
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
