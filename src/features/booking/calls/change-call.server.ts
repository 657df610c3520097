import { eq } from "drizzle-orm";
import { logActivity } from "~/features/clients/index.server";
import { clientPath } from "~/features/clients/model";
import { notifyAdmins } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { formatZonedDateTime } from "~/platform/time/format";
import { lockHosts } from "../availability/hosts.server";
import { requireOfferedSlot } from "../availability/offered-slots.server";
import { calls } from "../tables.server";
import { findCallByToken, isUpcoming } from "./guest-call.server";
import type { Call } from "./invitation.server";
import { explainClash } from "./reserve-call.server";
import { sendInvitations } from "./send-invitations.server";

function requireUpcoming(ctx: Ctx, call: Call) {
  if (isUpcoming(ctx, call)) return;
  const why = call.status === "cancelled" ? "was cancelled" : "has already begun";
  throw new DomainError("CONFLICT", `This call ${why}, so it can no longer be changed.`);
}

async function saveChange(ctx: Ctx, before: Call, changes: Partial<Call>): Promise<Call> {
  const call = onlyRow(
    await ctx.db
      .update(calls)
      .set({ ...changes, sequence: before.sequence + 1 })
      .where(eq(calls.id, before.id))
      .returning()
      .catch(explainClash),
  );
  const change = call.status === "cancelled" ? "cancelled" : "moved";
  const time = formatZonedDateTime(call.startsAt, (await getAgency(ctx)).timeZone);
  const description =
    change === "moved" ? `Moved her call to ${time}` : `Cancelled her call on ${time}`;

  await logActivity(ctx, { clientId: call.clientId, type: "call", description });
  await notifyAdmins(ctx, {
    type: `call_${change}`,
    title: `${call.guestName} ${change} her call`,
    message: `${change === "moved" ? "Now" : "It was on"} ${time}`,
    link: clientPath(call.clientId),
    clientId: call.clientId,
  });
  await sendInvitations(ctx, call, change);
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

    const slot = await requireOfferedSlot(ctx, start, call);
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
