import { and, asc, desc, eq, exists, isNotNull, isNull } from "drizzle-orm";
import type Stripe from "stripe";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { endConsents } from "../cards/consents.server";
import { getBuyer } from "../ledger/settings.server";
import { createOnce, isOnlyIn, isStripeError, type StripeCtx } from "./client.server";
import { reportRefusal } from "./refusals.server";
import { consents, stripeCustomers } from "./tables.server";

export async function linkCustomer(ctx: Ctx, id: string, clientId: string): Promise<void> {
  const link = { id, clientId, linkedAt: ctx.clock.now() };
  await ctx.db.insert(stripeCustomers).values(link).onConflictDoNothing();
}

export async function clientOfCustomer(ctx: Ctx, id: string | null): Promise<string | null> {
  if (!id) return null;
  const [link] = await ctx.db.select().from(stripeCustomers).where(eq(stripeCustomers.id, id));
  return link?.clientId ?? null;
}

/** The client's Stripe customers, with the one whose payment method is charged first. */
export async function customersOf(ctx: Ctx, clientId: string): Promise<string[]> {
  const isCharged = and(
    eq(consents.customerId, stripeCustomers.id),
    isNotNull(consents.agreementId),
    isNull(consents.endedAt),
  );
  const rows = await ctx.db
    .select({ id: stripeCustomers.id })
    .from(stripeCustomers)
    .where(and(eq(stripeCustomers.clientId, clientId), isNull(stripeCustomers.goneAt)))
    .orderBy(
      desc(exists(ctx.db.select().from(consents).where(isCharged))),
      asc(stripeCustomers.linkedAt),
      asc(stripeCustomers.id),
    );
  return rows.map(({ id }) => id);
}

/** Null for a customer who was deleted in Stripe, or was made with other keys. */
export async function readCustomer(ctx: StripeCtx, id: string): Promise<Stripe.Customer | null> {
  const customer = await ctx.stripe.customers.retrieve(id).catch((error: unknown) => {
    // Test keys that were put in by mistake must not cost the clients their saved cards.
    if (isStripeError(error) && error.statusCode === 404 && !isOnlyIn("live", error)) return null;
    throw error;
  });
  if (customer && !customer.deleted) return customer;

  await inTransaction(ctx, async (ctx) => {
    const goneAt = ctx.clock.now();
    await ctx.db.update(stripeCustomers).set({ goneAt }).where(eq(stripeCustomers.id, id));
    const lost = await endConsents(ctx, eq(consents.customerId, id), { isToDetach: false });
    for (const { clientId } of lost) {
      const reason =
        "The customer no longer exists in Stripe. The client gets a link to pay, and can save a card again.";
      await reportRefusal(ctx, { doing: "use the saved card", about: id, clientId }, reason);
    }
  });
  return null;
}

/** The client's customer in Stripe. One is made if there is none, or none is left. */
export async function ensureCustomer(ctx: StripeCtx, clientId: string): Promise<string> {
  for (const id of await customersOf(ctx, clientId)) if (await readCustomer(ctx, id)) return id;

  const { customers } = ctx.stripe;
  const { ownName: name, email } = await getBuyer(ctx, clientId);
  const gone = await ctx.db.$count(stripeCustomers, eq(stripeCustomers.clientId, clientId));
  // The key finds the same customer after a restore, along with all that the client has paid since.
  const { id } = await createOnce(ctx, `customer:${clientId}:${gone}`, {
    existing: () => customers.list({ email: email ?? undefined, limit: 100 }),
    create: (metadata, options) =>
      customers.create({ name, email: email ?? undefined, metadata }, options),
  });
  await linkCustomer(ctx, id, clientId);
  return id;
}
