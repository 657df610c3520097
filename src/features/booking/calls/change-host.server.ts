import { and, eq, gt, lt, ne } from "drizzle-orm";
import { listAdminsWho } from "~/features/accounts/index.server";
import { logActivity } from "~/features/clients/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { formatZonedDateTime } from "~/platform/time/format";
import { activeHosts, type Host, makeHost } from "../availability/hosts.server";
import { requireClearSlot } from "../availability/offered-slots.server";
import { callNoun } from "../model";
import { isStandingCall } from "../scopes.server";
import { calls } from "../tables.server";
import { requireBooked, saveChange } from "./change-call.server";
import type { Call } from "./invitation.server";
import { getCall } from "./queries.server";
import { withdrawReminders } from "./reminders.server";
import { explainClash, lockCall } from "./reserve-call.server";
import { sendInvitations } from "./send-invitations.server";

/** A buffer does not count here: the guest already has the time, and a tight day beats a moved call. */
export async function isBusyDuring(
  ctx: Ctx,
  hostId: string,
  call: Pick<Call, "id" | "startsAt" | "endsAt">,
) {
  const overlaps = and(lt(calls.startsAt, call.endsAt), gt(calls.endsAt, call.startsAt));
  const others = and(eq(calls.hostId, hostId), ne(calls.id, call.id), isStandingCall);
  return (await ctx.db.$count(calls, and(others, overlaps))) > 0;
}

/** Every other admin who may take the call, whether or not that admin has ever set hours. */
export async function listNewHosts(ctx: Ctx, callId: string) {
  const call = await getCall(ctx, callId);
  const hosts = await activeHosts(ctx);
  const choices = [];
  for (const { id: userId, name } of await listAdminsWho(ctx, "clients")) {
    const host = hosts.find((one) => one.userId === userId);
    if (host?.id === call.hostId) continue;
    choices.push({
      userId,
      name,
      hostId: host?.id ?? null,
      hasMeetingLink: Boolean(host?.meetingUrl),
      isBusy: host ? await isBusyDuring(ctx, host.id, call) : false,
    });
  }
  return choices;
}

/** Gives the call to a host who is free at its time. Nobody is mailed about a call that is over. */
export async function giveCall(ctx: Ctx, before: Call, host: Host): Promise<void> {
  const call = onlyRow(
    await ctx.db
      .update(calls)
      .set({ hostId: host.id, sequence: before.sequence + 1 })
      .where(eq(calls.id, before.id))
      .returning()
      .catch(explainClash),
  );
  const time = formatZonedDateTime(call.startsAt, (await getAgency(ctx)).timeZone);
  const description = `Made ${host.name} the host of the ${callNoun(call.kind)} on ${time}`;
  await logActivity(ctx, { clientId: call.clientId, type: "call", description });
  if (call.endsAt <= ctx.clock.now()) return;
  await withdrawReminders(ctx, call);
  await sendInvitations(ctx, call, "rehosted", before);
}

/** A new time can come with the new host, so that the guest gets one update for both. */
type HostChange = { id: string; userId: string; start?: Date };

export function changeHost(ctx: StaffCtx, { id, userId, start }: HostChange): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const call = await lockCall(ctx, id);
    requireBooked(call);
    if (!(await listAdminsWho(ctx, "clients")).some((admin) => admin.id === userId)) {
      throw badInput({ userId: "Choose an admin who works with clients" });
    }
    const host = await makeHost(ctx, userId);
    if (start && start.getTime() !== call.startsAt.getTime()) {
      await saveChange(ctx, call, await requireClearSlot(ctx, start, host, call));
      return;
    }
    if (host.id === call.hostId) return;
    if (await isBusyDuring(ctx, host.id, call)) {
      const message = `${host.name} has another call at that time. Choose another host or a new time.`;
      throw new DomainError("SLOT_TAKEN", message);
    }
    await giveCall(ctx, call, host);
  });
}
