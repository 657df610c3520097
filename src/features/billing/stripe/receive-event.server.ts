import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { settleAttempt } from "../cards/settle-attempt.server";
import { compareAgain } from "../hand-over/waiting.server";
import { isAttemptUnderWay } from "../scopes.server";
import { askStripe, clientFor, type StripeCtx } from "./client.server";
import { saveAccount, stripeKeys } from "./keys.server";
import { mirrorCheckout } from "./mirror-checkout.server";
import { mirrorInvoice } from "./mirror-invoice.server";
import { idOf } from "./model";
import { reportingRefusal } from "./refusals.server";
import { mirrorReturns } from "./returns.server";
import { chargeAttempts, checkouts, stripeEvents } from "./tables.server";

const TOLERANCE_SECONDS = 300;

async function verify(ctx: Ctx, body: Buffer, signature: string): Promise<void> {
  const keys = await stripeKeys(ctx);
  if (!keys?.webhookSecret) throw new DomainError("BAD_REQUEST", "No signing secret is set.");
  const { webhooks } = await clientFor(ctx, keys.secretKey);
  try {
    const now = ctx.clock.now().getTime();
    // `constructEvent` would also throw for a thin event, whose signature is good.
    const { webhookSecret } = keys;
    if (
      !webhooks.signature?.verifyHeader(
        body,
        signature,
        webhookSecret,
        TOLERANCE_SECONDS,
        undefined,
        now,
      )
    ) {
      throw new Error("Not verified");
    }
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
    await compareAgain(ctx, id);
  } else if (object === "payment_intent") {
    const [attempt] = await ctx.db
      .select()
      .from(chargeAttempts)
      .where(and(eq(chargeAttempts.id, id), isAttemptUnderWay));
    if (attempt) await settleAttempt(ctx, attempt, await ctx.stripe.paymentIntents.retrieve(id));
  } else if (object === "invoice") {
    await mirrorInvoice(ctx, id);
  } else if (object === "refund" || object === "dispute" || object === "charge") {
    await mirrorReturns(ctx, idOf(payment_intent ?? charge) ?? id);
  }
}

/** If it throws after the signature is checked, Stripe sends the event again. */
export async function receiveStripeEvent(ctx: Ctx, body: Buffer, signature: string) {
  await verify(ctx, body, signature);
  const event = JSON.parse(body.toString()) as {
    id: string;
    type: string;
    data?: { object?: Subject };
  };
  if (await ctx.db.$count(stripeEvents, eq(stripeEvents.id, event.id))) return;

  // Neither of these names an invoice that can be fetched.
  const isGone = event.type === "invoice.deleted" || event.type === "invoice.upcoming";
  const task = { doing: "follow a webhook", about: event.type };
  const subject = isGone ? {} : (event.data?.object ?? {});
  await askStripe(ctx, (ctx) => reportingRefusal(ctx, task, () => follow(ctx, subject)));

  const receivedAt = ctx.clock.now();
  await ctx.db.insert(stripeEvents).values({ id: event.id, receivedAt }).onConflictDoNothing();
  await saveAccount(ctx, { lastEventAt: receivedAt });
}
