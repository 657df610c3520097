import { eq } from "drizzle-orm";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { calls } from "../tables.server";
import { type Call, writeInvitation } from "./invitation.server";
import { guestEntry, hostOf } from "./send-invitations.server";

export async function findCallByToken(ctx: Ctx, token: string): Promise<Call> {
  return foundRow(
    await ctx.db.select().from(calls).where(eq(calls.token, token)),
    "We couldn’t find that call.",
  );
}

export function isUpcoming(ctx: Ctx, call: Call): boolean {
  return call.status === "booked" && call.startsAt > ctx.clock.now();
}

/** All that a call's private link shows. Nothing here comes from the client's record. */
export async function describeToGuest(ctx: Ctx, call: Call) {
  const host = await hostOf(ctx, call);
  return {
    token: call.token,
    kind: call.kind,
    status: call.status,
    startsAt: call.startsAt,
    endsAt: call.endsAt,
    timeZone: call.guestTimeZone,
    hostName: host.name,
    meetingUrl: call.status === "booked" ? host.meetingUrl : null,
    canChange: isUpcoming(ctx, call),
    calendarEntry: guestEntry(ctx, call, (await getAgency(ctx)).name),
  };
}

export async function writeCalendarFile(ctx: Ctx, call: Call): Promise<string> {
  const { name: agencyName } = await getAgency(ctx);
  return writeInvitation({
    method: call.status === "cancelled" ? "CANCEL" : "PUBLISH",
    call,
    host: await hostOf(ctx, call),
    agencyName,
    now: ctx.clock.now(),
    ...guestEntry(ctx, call, agencyName),
  });
}
