import { eq, isNull } from "drizzle-orm";
import { loadAgreements } from "~/features/agreements/index.server";
import { periodDaysOn } from "~/features/agreements/schedule";
import { agreements } from "~/features/agreements/tables.server";
import { formatHours } from "~/features/hours/duration";
import { agencyToday } from "~/features/settings/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addDays } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { alertOwner } from "../ledger/alerts.server";
import { withClient } from "../ledger/settings.server";
import { overageReviews } from "../tables.server";
import { booksOf, mayOwe } from "./books.server";
import { extraHoursOf } from "./previews.server";

const NOTICE_DAYS = 3;
const target = [overageReviews.agreementId, overageReviews.periodStartsOn];

type Waiver = { agreementId: string; periodStartsOn: string; isWaived: boolean };

/** A waiver covers all of the period's unbilled extra hours, including those approved later. */
export async function setOverageWaived(ctx: Ctx, { isWaived, ...period }: Waiver) {
  const rows = await ctx.db.select().from(agreements).where(eq(agreements.id, period.agreementId));
  const { clientId } = foundRow(rows, "Agreement not found");
  return withClient(ctx, clientId, async (ctx) => {
    const set = { waivedAt: isWaived ? ctx.clock.now() : null };
    await ctx.db
      .insert(overageReviews)
      .values({ ...period, ...set })
      .onConflictDoUpdate({ target, set });
    await audit(ctx, {
      action: `billing.overage_${isWaived ? "waived" : "restored"}`,
      subjectId: clientId,
      details: { periodStartsOn: period.periodStartsOn },
    });
  });
}

/** Gives the owner a few days to approve or waive extra hours before they are billed. */
export async function alertOwnerToOverage(ctx: Ctx): Promise<void> {
  const today = await agencyToday(ctx);
  const closingSoon = (await loadAgreements(ctx, mayOwe(ctx, today))).filter((agreement) => {
    const period = periodDaysOn(agreement, today);
    return period && period.endsOn < addDays(today, NOTICE_DAYS);
  });
  for (const books of await booksOf(ctx, closingSoon, today)) {
    const { id: agreementId, clientId } = books.agreement;
    for (const { startsOn, endsOn, isWaived, ...extra } of extraHoursOf(books)) {
      if (isWaived || endsOn < today) continue;
      await inTransaction(ctx, async (ctx) => {
        const set = { toldAt: ctx.clock.now() };
        const [isNews] = await ctx.db
          .insert(overageReviews)
          .values({ agreementId, periodStartsOn: startsOn, ...set })
          .onConflictDoUpdate({ target, set, setWhere: isNull(overageReviews.toldAt) })
          .returning();
        if (!isNews) return;
        const day = formatCalendarDate(addDays(endsOn, 1));
        await alertOwner(ctx, clientId, {
          type: "invoice_overage_due",
          title: (name) => `${name}’s extra hours will be billed on ${day}`,
          message: `${formatHours(extra.overMinutes)} over the plan so far, with ${formatHours(extra.pendingMinutes)} awaiting approval. You can waive the extra hours before then.`,
        });
      });
    }
  }
}
