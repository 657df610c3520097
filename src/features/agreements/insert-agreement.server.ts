import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { dayOfMonth } from "~/platform/time/dates";
import type { NamedPlan } from "./model";
import { termEndOf } from "./schedule";
import { agreements, agreementTerms } from "./tables.server";

export type NewAgreement = Omit<typeof agreements.$inferInsert, "offeredAt" | "billingDay"> & {
  /** Left out, it is the day on which she starts. */
  billingDay?: number;
  plan: NamedPlan;
  termMonths: number;
};

/** Writes an agreement with its first terms, and tells no one. */
export function insertAgreement(ctx: Ctx, { plan, termMonths, ...agreement }: NewAgreement) {
  const { startsOn, billingDay = dayOfMonth(startsOn) } = agreement;
  return inTransaction(ctx, async (ctx) => {
    const { id } = onlyRow(
      await ctx.db
        .insert(agreements)
        .values({ ...agreement, billingDay, offeredAt: ctx.clock.now() })
        .returning({ id: agreements.id }),
    );
    await ctx.db
      .insert(agreementTerms)
      .values({ ...plan, agreementId: id, startsOn, termEndsOn: termEndOf(startsOn, termMonths) });
    return { id };
  });
}
