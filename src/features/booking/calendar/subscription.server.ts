import { and, eq, gt } from "drizzle-orm";
import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import { isAdminWho } from "~/features/accounts/scopes.server";
import { getAgency } from "~/features/settings/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { randomToken } from "~/platform/secrets.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { becomeHost, findHosts } from "../availability/hosts.server";
import { callUid, PRODUCT_ID } from "../calls/invitation.server";
import { hostEntry } from "../calls/send-invitations.server";
import { subscriptionPath } from "../model";
import { isStandingCall } from "../scopes.server";
import { calls, hosts } from "../tables.server";

const PAST_DAYS = 90;

export async function getMySubscription(ctx: StaffCtx): Promise<{ address: string | null }> {
  const [host] = await ctx.db.select().from(hosts).where(eq(hosts.userId, ctx.actor.userId));
  const token = host?.subscriptionToken;
  return { address: token ? ctx.config.publicUrl + subscriptionPath(token) : null };
}

/** Either way, any earlier address stops working. */
export function setMySubscription(ctx: StaffCtx, isOn: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const host = await becomeHost(ctx);
    const subscriptionToken = isOn ? randomToken() : null;
    await ctx.db.update(hosts).set({ subscriptionToken }).where(eq(hosts.id, host.id));
    await audit(ctx, { action: `settings.calendar_address_${isOn ? "created" : "revoked"}` });
  });
}

export async function writeSubscription(ctx: Ctx, token: string): Promise<string> {
  const host = foundRow(
    await findHosts(ctx, and(eq(hosts.subscriptionToken, token), isAdminWho("clients"))),
    "There is no calendar at this address.",
  );
  const now = ctx.clock.now();
  const hostCalls = await ctx.db
    .select()
    .from(calls)
    .where(
      and(
        eq(calls.hostId, host.id),
        isStandingCall,
        gt(calls.startsAt, addMs(now, -PAST_DAYS * DAY_MS)),
      ),
    )
    .orderBy(calls.startsAt);

  const calendar = ical({
    method: ICalCalendarMethod.PUBLISH,
    prodId: PRODUCT_ID,
    name: `${(await getAgency(ctx)).name} calls`,
    ttl: 15 * 60,
    events: hostCalls.map((call) => ({
      id: callUid(call.id),
      sequence: call.sequence,
      stamp: now,
      start: call.startsAt,
      end: call.endsAt,
      location: host.meetingUrl,
      status: ICalEventStatus.CONFIRMED,
      ...hostEntry(ctx, call),
    })),
  });
  return `${calendar.toString()}\r\n`;
}
