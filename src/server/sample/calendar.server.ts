import { and, desc, eq } from "drizzle-orm";
import { becomeHost } from "~/features/booking/availability/hosts.server";
import { listSlots } from "~/features/booking/availability/offered-slots.server";
import { scheduleCall } from "~/features/booking/calls/schedule-call.server";
import type { CallKind } from "~/features/booking/model";
import { recordOutcome } from "~/features/booking/outcomes/record-outcome.server";
import { processes } from "~/features/booking/tables.server";
import type { Stage } from "~/features/clients/model";
import { isInStage, isListedClient } from "~/features/clients/scopes.server";
import { clients } from "~/features/clients/tables.server";
import type { StaffCtx } from "~/platform/context.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { asOf, cycle } from "./time-travel.server";

/** For the clients at each stage, newest first: how many days from today the next call is. */
const plan: { stage: Stage; kind: CallKind; days: number[] }[] = [
  { stage: "assessment_completed", kind: "interview", days: [6, 3, 2] },
  { stage: "onboarding", kind: "onboarding", days: [2, 1] },
  { stage: "active", kind: "check_in", days: [-1, 7, -5, 9, -8, 14, -13] },
];

async function addCall(ctx: StaffCtx, clientId: string, kind: CallKind, days: number) {
  const now = ctx.clock.now();
  const from = addMs(now, days * DAY_MS);
  const then = asOf(ctx, addMs(now, Math.min(days - 2, -1) * DAY_MS));
  const slots = await listSlots(then, { start: from, end: addMs(from, 5 * DAY_MS) }, { kind });
  const { start, end } = cycle(slots, Math.abs(days * 3) % 8);

  const { id: hostId } = await becomeHost(ctx);
  const call = await scheduleCall(then, { clientId, hostId, kind, start });
  if (end < now) await recordOutcome(asOf(ctx, end), call.id, days === -5 ? "no_show" : "held");
}

export async function addSampleCalendar(ctx: StaffCtx): Promise<void> {
  for (const { stage, kind, days } of plan) {
    const assessed = await ctx.db
      .select({ id: clients.id })
      .from(clients)
      .innerJoin(processes, eq(processes.clientId, clients.id))
      .where(and(isInStage(stage), isListedClient))
      .orderBy(desc(clients.createdAt))
      .limit(days.length);
    for (const [index, { id }] of assessed.entries())
      await addCall(ctx, id, kind, cycle(days, index));
  }
}
