import { and, eq, sql } from "drizzle-orm";
import {
  chargesReviewedOverage,
  isVoidInvoice,
  isWaivedOverage,
} from "~/features/billing/scopes.server";
import { charges, invoices, overageReviews } from "~/features/billing/tables.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";

/** Finds the periods whose extra hours were waived, each with what had been billed for it before that. */
export async function loadWaivers(ctx: Ctx, agreementIds: string[]) {
  const billedCents = sql`coalesce(sum((${charges.line} ->> 'amountCents')::int) filter (where not ${isVoidInvoice}), 0)`;
  const rows = await ctx.db
    .select({
      agreementId: overageReviews.agreementId,
      periodStartsOn: overageReviews.periodStartsOn,
      billedCents: billedCents.mapWith(Number),
    })
    .from(overageReviews)
    .leftJoin(charges, chargesReviewedOverage)
    .leftJoin(invoices, eq(invoices.id, charges.invoiceId))
    .where(and(isAnyOf(overageReviews.agreementId, agreementIds), isWaivedOverage))
    .groupBy(overageReviews.agreementId, overageReviews.periodStartsOn);
  return (id: string, startsOn: string) =>
    rows.find((row) => row.agreementId === id && row.periodStartsOn === startsOn);
}

export type Waivers = Awaited<ReturnType<typeof loadWaivers>>;
