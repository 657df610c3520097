import { and, eq } from "drizzle-orm";
import { clientPath } from "~/features/clients/model";
import { notifyAdmins } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { retireMail } from "~/platform/mail/outbox.server";
import { formatZonedDateTime } from "~/platform/time/format";
import { lockHosts } from "../availability/hosts.server";
import { guestScope, requireOfferedSlot } from "../availability/offered-slots.server";
import { placeCall } from "../calls/schedule-call.server";
import { callNoun } from "../model";
import { isStandingCall } from "../scopes.server";
import { bookingLinks, calls } from "../tables.server";

/** A link books one call. If that call is cancelled, the link can book another until it expires. */
export async function findLink(ctx: Ctx, token: string) {
  const { link, callToken } = foundRow(
    await ctx.db
      .select({ link: bookingLinks, callToken: calls.token })
      .from(bookingLinks)
      .leftJoin(calls, and(eq(calls.id, bookingLinks.callId), isStandingCall))
      .where(eq(bookingLinks.token, token)),
    "We couldn’t find that link.",
  );
  return { ...link, callToken, isExpired: link.expiresAt <= ctx.clock.now() };
}

type Choice = { token: string; start: Date; timeZone: string };

export function bookWithLink(outerCtx: Ctx, { token, start, timeZone }: Choice) {
  // The link came by email, so its address is no stranger's and its mail is not rationed.
  return inTransaction({ ...outerCtx, actor: null, isForVisitor: false }, async (ctx) => {
    await lockHosts(ctx);
    const { clientId, hostId, kind, guestName, guestEmail, ...link } = await findLink(ctx, token);
    if (link.callToken) return { callToken: link.callToken };
    if (link.isExpired) {
      throw new DomainError("CONFLICT", "This link has expired. Reply to our email for a new one.");
    }

    const slot = await requireOfferedSlot(ctx, start, await guestScope(ctx, { hostId, kind }));
    const guest = { guestName, guestEmail, guestTimeZone: timeZone };
    const call = await placeCall(ctx, {
      ...slot,
      ...guest,
      clientId,
      kind,
      candidateId: link.candidateId,
    });
    await ctx.db.update(bookingLinks).set({ callId: call.id }).where(eq(bookingLinks.token, token));
    await retireMail(ctx, `booking-link:${token}`);
    await notifyAdmins(ctx, "clients", {
      type: "call_booked",
      title: `${guestName} booked their ${callNoun(kind)}`,
      message: formatZonedDateTime(start, (await getAgency(ctx)).timeZone),
      link: clientPath(clientId),
      clientId,
    });
    return { callToken: call.token };
  });
}
