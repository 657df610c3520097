import type { Agreement } from "~/features/agreements/index.server";
import { termsOn } from "~/features/agreements/schedule";
import { hashToken } from "~/platform/secrets.server";
import { getBillingSettings } from "../ledger/settings.server";
import { planLabel } from "../model";
import { createOnce, type StripeCtx } from "./client.server";

/** A price is made for each agreement. The product only gives the invoice's line its name. */
export async function monthlyPrice(
  ctx: StripeCtx,
  agreement: Agreement,
  on: string,
  cents: number,
) {
  const { products } = ctx.stripe;
  const name = planLabel(termsOn(agreement, on).planName);
  const { id: product } = await createOnce(ctx, `product:${hashToken(name)}`, {
    existing: () => products.list({ active: true, limit: 100 }),
    create: (metadata, options) => products.create({ name, metadata }, options),
  });
  return {
    product,
    currency: "usd",
    unit_amount: cents,
    recurring: { interval: "month" as const },
  };
}

/** An empty string is how Stripe is told that there is none. */
export async function taxRatesFor(ctx: StripeCtx, taxPpm: number): Promise<string[] | ""> {
  if (taxPpm === 0) return "";
  const { taxRates } = ctx.stripe;
  const { taxName } = await getBillingSettings(ctx);
  const rate = { display_name: taxName, percentage: taxPpm / 10_000, inclusive: false };
  const { id } = await createOnce(ctx, `tax:${taxPpm}:${hashToken(taxName)}`, {
    existing: () => taxRates.list({ active: true, limit: 100 }),
    create: (metadata, options) => taxRates.create({ ...rate, metadata }, options),
  });
  return [id];
}
