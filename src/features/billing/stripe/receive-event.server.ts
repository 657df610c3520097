import { eq } from "drizzle-orm";
import type Stripe from "stripe";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { askStripe, clientFor, type StripeCtx } from "./client.server";
import { saveAccount } from "./connect.server";
import { stripeKeys } from "./keys.server";
import { mirrorCheckout } from "./mirror-checkout.server";
import { mirrorInvoice } from "./mirror-invoice.server";
import { findSubscription, mirrorSubscription } from "./mirror-subscription.server";
import { idOf } from "./model";
import { mirrorReturns } from "./returns.server";
import { checkouts, stripeEvents } from "./tables.server";

const TOLERANCE_SECONDS = 300;

async function verify(ctx: Ctx, body: Buffer, signature: string): Promise<Stripe.Event> {
  const keys = await stripeKeys(ctx);
  if (!keys?.webhookSecret) throw new DomainError("BAD_REQUEST", "No signing secret is set.");
  const { webhooks } = await clientFor(ctx, keys.secretKey);
  try {
    const now = ctx.clock.now().getTime();
    return webhooks.constructEvent(
      body,
      signature,
      keys.webhookSecret,
      TOLERANCE_SECONDS,
      undefined,
      now,
    );
  } catch {
    throw new DomainError("BAD_REQUEST", "The signature is wrong or too old.");
  }
}

/** What an event can be about. Only its ids are read, which are the same in every API version. */
type Subject = {
  object?: string;
  id?: string;
  payment_intent?: string | null;
  charge?: string | null;
};

/** Events come twice and out of order, so each is only a cue to ask Stripe how things stand. */
async function follow(ctx: StripeCtx, { object, id, payment_intent, charge }: Subject) {
  if (!id) return;
  if (object === "checkout.session") {
    const [checkout] = await ctx.db.select().from(checkouts).where(eq(checkouts.sessionId, id));
    if (checkout) await mirrorCheckout(ctx, checkout, id);
  } else if (object === "subscription") {
    if (await findSubscription(ctx, id)) await mirrorSubscription(ctx, id);
  } else if (object === "invoice") {
    await mirrorInvoice(ctx, id);
  } else if (object === "refund" || object === "dispute" || object === "charge") {
    await mirrorReturns(ctx, idOf(payment_intent ?? charge) ?? id);
  }
}

/** If it throws after the signature is checked, Stripe sends the event again. */
export async function receiveStripeEvent(ctx: Ctx, body: Buffer, signature: string) {
  const event = await verify(ctx, body, signature);
  if (await ctx.db.$count(stripeEvents, eq(stripeEvents.id, event.id))) return;

  // Neither of these names an invoice that can be fetched.
  const isGone = event.type === "invoice.deleted" || event.type === "invoice.upcoming";
  const { data } = event as { data?: { object?: Subject } };
  if (!isGone) await askStripe(ctx, (ctx) => follow(ctx, data?.object ?? {}));

  const receivedAt = ctx.clock.now();
  await ctx.db.insert(stripeEvents).values({ id: event.id, receivedAt }).onConflictDoNothing();
  await saveAccount(ctx, { lastEventAt: receivedAt });
}
