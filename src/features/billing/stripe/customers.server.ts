import { and, asc, desc, eq, exists, isNull } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { MY_BILLING_PATH } from "../model";
import { askStripe, createOnce } from "./client.server";
import { stripeCustomers, subscriptions } from "./tables.server";

export async function linkCustomer(ctx: Ctx, id: string, clientId: string): Promise<void> {
  const link = { id, clientId, linkedAt: ctx.clock.now() };
  await ctx.db.insert(stripeCustomers).values(link).onConflictDoNothing();
}

export async function clientOfCustomer(ctx: Ctx, id: string | null): Promise<string | null> {
  if (!id) return null;
  const [link] = await ctx.db.select().from(stripeCustomers).where(eq(stripeCustomers.id, id));
  return link?.clientId ?? null;
}

/** The Stripe customer that the client's subscription charges, or else the client's first one. */
export async function customerOf(ctx: Ctx, clientId: string): Promise<string | null> {
  const isCharged = and(
    eq(subscriptions.customerId, stripeCustomers.id),
    isNull(subscriptions.endedAt),
  );
  const [customer] = await ctx.db
    .select({ id: stripeCustomers.id })
    .from(stripeCustomers)
    .where(eq(stripeCustomers.clientId, clientId))
    .orderBy(
      desc(exists(ctx.db.select().from(subscriptions).where(isCharged))),
      asc(stripeCustomers.linkedAt),
    )
    .limit(1);
  return customer?.id ?? null;
}

/**
 * Opens Stripe's page for cards and invoices. It cannot cancel, because the term is agreed in this
 * app.
 */
export async function openPortal(ctx: Ctx, clientId: string) {
  const id = await customerOf(ctx, clientId);
  const customer = foundRow(id ? [id] : [], "You do not have a card on file yet.");
  return askStripe(ctx, async ({ stripe }) => {
    const { configurations, sessions } = stripe.billingPortal;
    const features = {
      invoice_history: { enabled: true },
      payment_method_update: { enabled: true },
      subscription_cancel: { enabled: false },
    };
    const configuration = await createOnce(ctx, "portal", {
      existing: () => configurations.list({ active: true, limit: 100 }),
      create: (metadata, options) => configurations.create({ features, metadata }, options),
    });
    const { url } = await sessions.create({
      customer,
      configuration: configuration.id,
      return_url: ctx.config.publicUrl + MY_BILLING_PATH,
    });
    return { url };
  });
}
