import { eq } from "drizzle-orm";
import { clientName } from "~/features/clients/model";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { dayOfMonth, laterOf } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { lockLive } from "../live-agreement.server";
import { type Agreement, loadAgreements } from "../load-agreements.server";
import { describePlan } from "../model";
import { termEndOf, termMonthsOf } from "../schedule";
import { agreements, agreementTerms } from "../tables.server";
import { recordChange, tellAdmins, tellClient } from "../news.server";

type Acceptance = { clientId: string; offerId: string; name: string };

function refusalFor(live: Agreement | undefined): DomainError {
  if (!live) return new DomainError("CONFLICT", "This offer has been withdrawn.");
  return live.status === "accepted"
    ? new DomainError("CONFLICT", "The plan has already been accepted.")
    : new DomainError("CONFLICT", "The offer has changed. Please read the new one first.");
}

/** With an admin as the actor, it is recorded on the client's behalf. */
export function acceptOffer(ctx: Ctx, { clientId, offerId, name }: Acceptance): Promise<Agreement> {
  return inTransaction(ctx, async (ctx) => {
    const { client, live, today } = await lockLive(ctx, clientId);
    if (live?.status !== "offered" || live.id !== offerId.toLowerCase()) throw refusalFor(live);

    const [terms] = live.terms;
    const startsOn = laterOf(live.startsOn, today);
    const { wording } = onlyRow(
      await ctx.db
        .update(agreements)
        .set({
          status: "accepted",
          startsOn,
          billingDay: dayOfMonth(startsOn),
          acceptedAt: ctx.clock.now(),
          acceptedName: name,
          recordedById: ctx.actor?.userId,
        })
        .where(eq(agreements.id, live.id))
        .returning({ wording: agreements.wording }),
    );
    await ctx.db
      .update(agreementTerms)
      .set({ startsOn, termEndsOn: termEndOf(startsOn, termMonthsOf(terms)) })
      .where(eq(agreementTerms.agreementId, live.id));

    const summary = `${describePlan(terms)}, from ${formatCalendarDate(startsOn)}`;
    await recordChange(ctx, live, "accepted", `${name} accepted ${summary}`);
    await tellAdmins(ctx, clientId, {
      type: "offer_accepted",
      title: `${clientName(client)} accepted her plan`,
      message: summary,
    });
    await tellClient(ctx, client.id, {
      subject: "Your plan is confirmed",
      lines: [`${summary}.`, `It was accepted in the name of ${name}. This is your copy.`],
      wording,
    });
    return onlyRow(await loadAgreements(ctx, eq(agreements.id, live.id)));
  });
}
