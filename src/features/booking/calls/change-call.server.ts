import { eq } from "drizzle-orm";
import { logActivity } from "~/features/clients/index.server";
import { clientPath } from "~/features/clients/model";
import { notifyAdmins } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { formatZonedDateTime } from "~/platform/time/format";
import { lockHosts } from "../availability/hosts.server";
import {
  guestScope,
  requireClearSlot,
  requireOfferedSlot,
} from "../availability/offered-slots.server";
import { callNoun, callStatusLabels, changeVerbs } from "../model";
import { calls } from "../tables.server";
import { findCallByToken, isUpcoming } from "./guest-call.server";
import type { Call } from "./invitation.server";
import { firstReminderAfter, withdrawReminders } from "./reminders.server";
import { explainClash, lockCall } from "./reserve-call.server";
import { hostOf, sendInvitations } from "./send-invitations.server";

function requireUpcoming(ctx: Ctx, call: Call) {
  if (isUpcoming(ctx, call)) return;
  const why = call.status === "cancelled" ? "was canceled" : "has already started";
  throw new DomainError("CONFLICT", `This call ${why}, so it can no longer be changed.`);
}

function describeChange(ctx: Ctx, call: Call, change: "moved" | "cancelled", time: string) {
  const what = ctx.actor ? `the ${callNoun(call.kind)}` : "their call";
  return {
    activity: change === "moved" ? `Moved ${what} to ${time}` : `Canceled ${what} on ${time}`,
    title: ctx.actor
      ? `${ctx.actor.name} ${changeVerbs[change]} ${what} with ${call.guestName}`
      : `${call.guestName} ${changeVerbs[change]} ${what}`,
    message: `${change === "moved" ? "The new time is" : "It was scheduled for"} ${time}`,
  };
}

/** The change is recorded as the actor's, and as the guest's own when there is none. */
export async function saveChange(ctx: Ctx, before: Call, changes: Partial<Call>): Promise<Call> {
  const nextReminderAt = changes.startsAt
    ? firstReminderAfter(ctx.clock.now(), changes.startsAt)
    : null;
  const call = onlyRow(
    await ctx.db
      .update(calls)
      .set({ ...changes, nextReminderAt, sequence: before.sequence + 1 })
      .where(eq(calls.id, before.id))
      .returning()
      .catch(explainClash),
  );
  const { clientId } = call;
  const change = call.status === "cancelled" ? "cancelled" : "moved";
  const time = formatZonedDateTime(call.startsAt, (await getAgency(ctx)).timeZone);
  const { activity, ...notice } = describeChange(ctx, call, change, time);

  await logActivity(ctx, { clientId, type: "call", description: activity });
  await notifyAdmins(
    ctx,
    "clients",
    { ...notice, type: `call_${change}`, link: clientPath(clientId), clientId },
    { except: ctx.actor?.userId },
  );
  await withdrawReminders(ctx, call);
  await sendInvitations(ctx, call, change, before);
  return call;
}

type Move = { token: string; start: Date; timeZone: string };

export function moveCall(ctx: Ctx, { token, start, timeZone }: Move): Promise<Call> {
  return inTransaction(ctx, async (ctx) => {
    await lockHosts(ctx);
    const call = await findCallByToken(ctx, token);
    requireUpcoming(ctx, call);
    // A double click asks for the time that the call already has.
    if (call.startsAt.getTime() === start.getTime()) return call;

    const slot = await requireOfferedSlot(ctx, start, await guestScope(ctx, call));
    return saveChange(ctx, call, { ...slot, guestTimeZone: timeZone });
  });
}

export function cancelCall(ctx: Ctx, token: string): Promise<Call> {
  return inTransaction(ctx, async (ctx) => {
    await lockHosts(ctx);
    const call = await findCallByToken(ctx, token);
    if (call.status === "cancelled") return call;

    requireUpcoming(ctx, call);
    return saveChange(ctx, call, { status: "cancelled" });
  });
}

// An admin can also change a call whose time has come: one that runs late, or never took place.
export function requireBooked(call: Call) {
  if (call.status === "booked") return;
  const status = callStatusLabels[call.status].toLowerCase();
  throw new DomainError("CONFLICT", `This call is marked as ${status}, so it cannot be changed.`);
}

export function moveCallAsAdmin(ctx: StaffCtx, callId: string, start: Date): Promise<Call> {
  return inTransaction(ctx, async (ctx) => {
    const call = await lockCall(ctx, callId);
    requireBooked(call);
    if (call.startsAt.getTime() === start.getTime()) return call;

    const slot = await requireClearSlot(ctx, start, await hostOf(ctx, call), call);
    return saveChange(ctx, call, slot);
  });
}

export function cancelCallAsAdmin(ctx: StaffCtx, callId: string): Promise<Call> {
  return inTransaction(ctx, async (ctx) => {
    const call = await lockCall(ctx, callId);
    if (call.status === "cancelled") return call;

    requireBooked(call);
    return saveChange(ctx, call, { status: "cancelled" });
  });
}
