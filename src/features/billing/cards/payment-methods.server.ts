import { and, eq, isNull } from "drizzle-orm";
import { forEachOf } from "../for-each.server";
import { isStripeRefusal, type StripeCtx } from "../stripe/client.server";
import { consents } from "../stripe/tables.server";

/** "Visa ending in 4242". Null for a source from before Stripe had payment methods. */
export async function labelOf({ stripe }: StripeCtx, id: string): Promise<string | null> {
  const method = await stripe.paymentMethods.retrieve(id).catch((error: unknown) => {
    if (isStripeRefusal(error)) return null;
    throw error;
  });
  const { card, us_bank_account: account } = method ?? {};
  if (card)
    return `${card.brand.replace(/^./, (first) => first.toUpperCase())} ending in ${card.last4}`;
  return account ? `Bank account ending in ${account.last4}` : null;
}

/** Once Stripe has forgotten a payment method, not even a database from an older backup can charge it. */
export async function detachEndedCards(ctx: StripeCtx): Promise<void> {
  const ended = await ctx.db.select().from(consents).where(eq(consents.isToDetach, true));
  await forEachOf(ctx, ended, async ({ id, paymentMethodId }) => {
    const isInUse = and(eq(consents.paymentMethodId, paymentMethodId), isNull(consents.endedAt));
    if (!(await ctx.db.$count(consents, isInUse))) {
      // Stripe refuses one that is already detached, which is all that was wanted.
      await ctx.stripe.paymentMethods.detach(paymentMethodId).catch((error: unknown) => {
        if (!isStripeRefusal(error) || error.statusCode === 401) throw error;
      });
    }
    await ctx.db.update(consents).set({ isToDetach: false }).where(eq(consents.id, id));
  });
}
