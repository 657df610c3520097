import { and, eq, gt, sql } from "drizzle-orm";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { withdrawReminders } from "../calls/reminders.server";
import { sendInvitations } from "../calls/send-invitations.server";
import { isBookedCall } from "../scopes.server";
import { calls } from "../tables.server";
import { findHostOf, lockHosts, setMyAvailability } from "./hosts.server";

type Hours = Parameters<typeof setMyAvailability>[1];

/** A meeting link that is added, changed or removed updates each call that is not over. */
export function saveMyHours(ctx: StaffCtx, hours: Hours): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockHosts(ctx);
    const before = await findHostOf(ctx, ctx.actor.userId);
    await setMyAvailability(ctx, hours);
    if (!before || hours.meetingUrl === undefined || hours.meetingUrl === before.meetingUrl) return;

    const affected = await ctx.db
      .update(calls)
      .set({ sequence: sql`${calls.sequence} + 1` })
      .where(and(eq(calls.hostId, before.id), isBookedCall, gt(calls.endsAt, ctx.clock.now())))
      .returning();
    for (const call of affected) {
      await withdrawReminders(ctx, call);
      await sendInvitations(ctx, call, "relinked");
    }
  });
}
