import { randomUUID } from "node:crypto";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";

type Given = { assistantId: string; clientId: string; on: string; hours: number; note?: string };

/** Hours on a date, approved unless it says otherwise, without going through her week. */
export async function givenTime(
  ctx: Ctx,
  { on, hours, isApproved = true, ...entry }: Given & { isApproved?: boolean },
) {
  const [id, now] = [randomUUID(), ctx.clock.now()];
  await ctx.db.insert(timeEntries).values({
    ...entry,
    id,
    wholeId: id,
    kind: "logged",
    workedOn: on,
    agencyOn: on,
    minutes: Math.round(hours * 60),
    createdAt: now,
    approvedAt: isApproved ? now : null,
  });
  return { id };
}
