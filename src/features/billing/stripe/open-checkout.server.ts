import { and, eq, isNull, or } from "drizzle-orm";
import { isRunning } from "~/features/agreements/model";
import { agreements } from "~/features/agreements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { addMs, HOUR_MS } from "~/platform/time/durations";
import type { Invoice } from "../ledger/invoices.server";
import { getBuyer } from "../ledger/settings.server";
import { MY_BILLING_PATH, successPath, totalOf } from "../model";
import { findOrders, type Order, orderLine } from "../orders/orders.server";
import { orders } from "../tables.server";
import { askStripe, createOnce, type StripeCtx } from "./client.server";
import { customerOf } from "./customers.server";
import { type Checkout, isUnderWay, mirrorCheckout } from "./mirror-checkout.server";
import { toSeconds } from "./model";
import { checkouts, subscriptions } from "./tables.server";

const MANDATE =
  "This payment method is saved, and pays for each later month and any extra hours until your agreement ends.";
/** Stripe's own minimum. */
const LEAST_CENTS = 50;

type Payable = Pick<Checkout, "clientId" | "amountCents"> & {
  target: { orderId: string } | { invoiceId: string };
  name: string;
  savesCard: boolean;
  /** Set for a visitor, who may have typed anyone's address and so gets a separate Stripe customer. */
  visitor?: { email: string; cameFrom: string };
};

/** Closes a session that asks for the wrong amount, unless the client has just paid it. */
export async function closeCheckout(ctx: StripeCtx, checkout: Checkout) {
  const { id, sessionId } = checkout;
  if (!sessionId) {
    // Its address never left us, so no one can pay it.
    const isUnsent = and(eq(checkouts.id, id), isNull(checkouts.sessionId));
    await ctx.db.update(checkouts).set({ status: "expired" }).where(isUnsent);
  } else if ((await mirrorCheckout(ctx, checkout, sessionId)).status === "open") {
    await ctx.stripe.checkout.sessions.expire(sessionId);
    await mirrorCheckout(ctx, checkout, sessionId);
  }
}

async function createSession(ctx: StripeCtx, checkout: Checkout, payable: Payable) {
  const { clientId, visitor, savesCard, name } = payable;
  const customer = visitor ? null : await customerOf(ctx, clientId);
  const email = visitor?.email ?? (await getBuyer(ctx, clientId)).email ?? undefined;
  const { sessions } = ctx.stripe.checkout;
  const { publicUrl } = ctx.config;
  const price = { currency: "usd", unit_amount: checkout.amountCents, product_data: { name } };
  const since = { gte: toSeconds(addMs(checkout.createdAt, -HOUR_MS)) };

  return createOnce(ctx, `checkout:${checkout.id}`, {
    existing: () => sessions.list({ created: since, limit: 100 }),
    create: (metadata, options) =>
      sessions.create(
        {
          mode: "payment",
          ui_mode: "hosted_page",
          ...(customer ? { customer } : { customer_creation: "always", customer_email: email }),
          line_items: [{ quantity: 1, price_data: price }],
          adaptive_pricing: { enabled: false },
          payment_intent_data: {
            description: name,
            metadata,
            ...(savesCard && { setup_future_usage: "off_session" }),
          },
          ...(savesCard && { custom_text: { submit: { message: MANDATE } } }),
          success_url: publicUrl + successPath(checkout.id),
          cancel_url: publicUrl + (visitor?.cameFrom ?? MY_BILLING_PATH),
          metadata,
        },
        options,
      ),
  });
}

/** The address to send the payer to. One thing has one session at a time, so two tabs cannot both pay. */
function checkOut(outerCtx: Ctx, payable: Payable): Promise<string> {
  const { clientId, amountCents, target } = payable;
  const targetId = "orderId" in target ? target.orderId : target.invoiceId;
  const isForIt = or(eq(checkouts.orderId, targetId), eq(checkouts.invoiceId, targetId));

  return askStripe(outerCtx, async (ctx) => {
    const underWay = () => ctx.db.select().from(checkouts).where(and(isForIt, isUnderWay));
    const [earlier] = await underWay();
    if (earlier && earlier.amountCents !== amountCents) await closeCheckout(ctx, earlier);
    if (earlier?.sessionId) {
      const { status, url } = await mirrorCheckout(ctx, earlier, earlier.sessionId);
      if (status !== "expired" && status !== "failed") return url ?? successPath(earlier.id);
    }

    await ctx.db
      .insert(checkouts)
      .values({ ...target, clientId, amountCents, status: "open", createdAt: ctx.clock.now() })
      .onConflictDoNothing();
    const checkout = foundRow(await underWay(), "This has just been paid.");
    const session = await createSession(ctx, checkout, payable);
    await ctx.db
      .update(checkouts)
      .set({ sessionId: session.id })
      .where(eq(checkouts.id, checkout.id));
    return session.url ?? successPath(checkout.id);
  });
}

export function checkOutOrder(ctx: Ctx, order: Order): Promise<string> {
  const line = orderLine(order);
  const cameFrom = `/checkout/${order.packageSlug}`;
  return checkOut(ctx, {
    clientId: order.clientId,
    target: { orderId: order.id },
    amountCents: totalOf([line]),
    name: line.description,
    savesCard: !order.isFee,
    ...(order.buyerEmail && { visitor: { email: order.buyerEmail, cameFrom } }),
  });
}

type Owing = Pick<Invoice, "dueCents" | "stripeId"> & { payMethod: string | null };

/** With Stripe connected. An agreement that is paid by invoice stays that way. */
export const takesCard = ({ dueCents, stripeId, payMethod }: Owing) =>
  dueCents >= LEAST_CENTS && !stripeId && payMethod !== "invoice";

export async function checkOutInvoice(ctx: Ctx, clientId: string, invoice: Invoice) {
  const [paidFor] = invoice.agreementId
    ? await ctx.db
        .select({
          payMethod: agreements.payMethod,
          status: agreements.status,
          subscribed: subscriptions.id,
        })
        .from(agreements)
        .leftJoin(
          subscriptions,
          and(eq(subscriptions.agreementId, agreements.id), isNull(subscriptions.endedAt)),
        )
        .where(eq(agreements.id, invoice.agreementId))
    : [];
  if (!takesCard({ ...invoice, payMethod: paidFor?.payMethod ?? null })) {
    throw new DomainError("CONFLICT", "This invoice is not waiting for a card payment.");
  }
  const [order] = await findOrders(ctx, eq(orders.invoiceId, invoice.id));
  return checkOut(ctx, {
    clientId,
    target: { invoiceId: invoice.id },
    amountCents: invoice.dueCents,
    name: `${invoice.number}: ${invoice.summary}`,
    savesCard: order ? !order.isFee : isRunning(paidFor) && !paidFor.subscribed,
  });
}
