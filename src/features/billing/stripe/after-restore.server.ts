import { eq } from "drizzle-orm";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { skipNumbersTo } from "../ledger/invoices.server";
import { allOf, type StripeCtx } from "./client.server";
import { saveAccount } from "./keys.server";
import { toSeconds } from "./model";
import { forEachAtStripe } from "./refusals.server";
import { uncheckedRestores } from "./restore-check.server";
import { mirrorReturns, returnedPayments } from "./returns.server";
import { checkouts } from "./tables.server";
import { queueUnknownPayments } from "./unknown-payments.server";

/** Our payments and payment pages begin with their invoice's number. */
const numberIn = (text?: string | null) => Number(/^INV-(\d{1,9})\b/.exec(text ?? "")?.[1] ?? 0);

async function catchUp(ctx: StripeCtx, { count, since }: { count: number; since: Date }) {
  const { paymentIntents, checkout } = ctx.stripe;
  const filter = { created: { gte: toSeconds(addMs(since, -DAY_MS)) }, limit: 100 };
  const sessions = (await allOf(checkout.sessions.list(filter))).filter(
    ({ metadata }) => metadata?.intent,
  );
  // A page that was opened after the backup could still be paid, and we would not know for what.
  for (const { id, status } of sessions) {
    if (status !== "open" || (await ctx.db.$count(checkouts, eq(checkouts.sessionId, id))))
      continue;
    await checkout.sessions.expire(id);
  }

  const intents = await allOf(paymentIntents.list(filter));
  const seen = [
    ...sessions.map(({ metadata }) => numberIn(metadata?.invoice)),
    ...intents.map(({ metadata, description }) => (metadata.intent ? numberIn(description) : 0)),
  ];
  await skipNumbersTo(
    ctx,
    seen.reduce((most, number) => Math.max(most, number), 0),
  );
  await queueUnknownPayments(ctx, intents);
  for (const id of await returnedPayments(ctx, filter.created)) await mirrorReturns(ctx, id);
  await saveAccount(ctx, { restoresChecked: count });
}

/** Learns what happened in Stripe between a backup and its restore. Until it has, no invoice is issued. */
export async function catchUpAfterRestore(ctx: StripeCtx): Promise<void> {
  const unchecked = await uncheckedRestores(ctx);
  if (!unchecked) return;
  const doing = "compare the restored books with Stripe";
  await forEachAtStripe(ctx, doing, [{ id: "restore" }], () => catchUp(ctx, unchecked));
}
