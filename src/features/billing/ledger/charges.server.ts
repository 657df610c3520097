import { and, eq, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { carryConsentOver } from "../cards/consents.server";
import { charges } from "../tables.server";

type Charge = typeof charges.$inferSelect;

/** Something to bill, or to give back, for one period of an agreement. */
export type Item = Pick<Charge, "kind" | "periodStartsOn" | "line"> &
  Partial<Pick<Charge, "orderId" | "entries" | "stripeId" | "periodEndsOn">>;

/** The caller holds her lock. */
export async function recordCharges(
  ctx: Ctx,
  { agreementId, invoiceId }: Pick<Charge, "agreementId" | "invoiceId">,
  items: Item[],
): Promise<void> {
  for (const item of items) {
    const isSameThing = and(
      eq(charges.agreementId, agreementId),
      eq(charges.periodStartsOn, item.periodStartsOn),
      eq(charges.kind, item.kind),
    );
    const revision = sql`(select coalesce(max(${charges.revision}) + 1, 0) from ${charges} where ${isSameThing})`;
    await ctx.db.insert(charges).values({ ...item, agreementId, invoiceId, revision });
    if (item.orderId) await carryConsentOver(ctx, item.orderId, agreementId);
  }
}
