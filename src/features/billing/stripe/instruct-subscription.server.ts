import { eq } from "drizzle-orm";
import type Stripe from "stripe";
import { isWithdrawn } from "~/features/agreements/model";
import { daysBetween } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import type { Books } from "../monthly/books.server";
import { monthlyPrice, taxRatesFor } from "./catalog.server";
import type { StripeCtx } from "./client.server";
import {
  factsOf,
  hasEnded,
  mirrorSubscription,
  type Subscription,
} from "./mirror-subscription.server";
import { type Instructions, instructionsFor, periodRenewedAt } from "./model";
import { subscriptions } from "./tables.server";

/** What the agreement asks of the renewal at that instant, if that is not what was last asked. */
function changeFor(books: Books, subscription: Subscription, renewsAt: Date) {
  const { agreement, charges } = books;
  const { instructions: last, checkoutId, adoptedPriceCents, cancelsAt } = subscription;
  const startsOn = periodRenewedAt(agreement, renewsAt);
  // An adopted subscription keeps the tax that it has in Stripe.
  const wanted = instructionsFor(agreement, startsOn, {
    ...last,
    taxPpm: checkoutId ? books.taxPpm : last.taxPpm,
  });
  const isInvoiced = charges.some(
    (one) => one.kind === "plan" && one.periodStartsOn === startsOn && !one.stripeId,
  );
  if (isInvoiced && wanted.action === "bill") wanted.action = "hold";
  if (isWithdrawn(agreement)) wanted.action = "stop";

  const endsAlready =
    adoptedPriceCents !== null &&
    cancelsAt &&
    agreement.endsOn &&
    Math.abs(daysBetween(agreement.endsOn, dateIn(cancelsAt, "UTC"))) <= 2;
  const isSame = (["action", "priceCents", "taxPpm"] as const).every(
    (key) => wanted[key] === last[key],
  );
  return isSame || endsAlready ? null : { wanted, startsOn };
}

function actionParams(
  last: Instructions,
  { action }: Instructions,
): Stripe.SubscriptionUpdateParams {
  if (action === last.action) return {};
  return {
    ...(action === "hold" && { pause_collection: { behavior: "void" } }),
    ...(last.action === "hold" && { pause_collection: "" }),
    ...(action === "stop" && { cancel_at_period_end: true }),
    ...(last.action === "stop" && { cancel_at_period_end: false }),
  };
}

/** Tells Stripe of a renewal, a pause or an end. While the agreement is unchanged it writes nothing. */
export async function instructSubscription(
  ctx: StripeCtx,
  books: Books,
  subscription: Subscription,
) {
  const { id, stripeId, renewsAt, instructions: last } = subscription;
  if (!stripeId || !renewsAt) return;
  if (renewsAt > ctx.clock.now() && !changeFor(books, subscription, renewsAt)) return;

  const remote = await mirrorSubscription(ctx, stripeId);
  const facts = factsOf(remote);
  const change = changeFor(books, { ...subscription, ...facts }, facts.renewsAt);
  if (!change || hasEnded(remote)) return;

  const { wanted, startsOn } = change;
  const isRepriced = wanted.priceCents !== last.priceCents;
  const price =
    isRepriced && (await monthlyPrice(ctx, books.agreement, startsOn, wanted.priceCents));
  await ctx.stripe.subscriptions.update(stripeId, {
    ...actionParams(last, wanted),
    // Without the item's id, Stripe would add a second item and charge both.
    ...(price && {
      items: remote.items.data.map(({ id }, index) =>
        index === 0 ? { id, price_data: price, quantity: 1 } : { id, deleted: true },
      ),
    }),
    ...(wanted.taxPpm !== last.taxPpm && {
      default_tax_rates: await taxRatesFor(ctx, wanted.taxPpm),
    }),
    proration_behavior: "none",
  });

  const [holds, held] = [wanted.action === "hold", last.action === "hold"];
  await ctx.db
    .update(subscriptions)
    .set({
      instructions: wanted,
      ...(isRepriced && { adoptedPriceCents: null }),
      ...(holds && !held && { heldFrom: startsOn, heldUntil: null }),
      ...(held && !holds && { heldUntil: startsOn }),
    })
    .where(eq(subscriptions.id, id));
  await mirrorSubscription(ctx, stripeId);
}
