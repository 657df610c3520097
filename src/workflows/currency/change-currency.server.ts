import { lockPrices, restatePrices } from "~/features/agreements/index.server";
import { dropUnusedOrders, restateCodes } from "~/features/billing/index.server";
import { findCurrencyObstacles } from "~/features/moving-in/index.server";
import { billingCurrency, setBillingCurrency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import type { Currency } from "~/platform/currencies";
import { driverError } from "~/platform/db/outage.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { listOf } from "~/platform/text-rules";

const LOCK_NOT_AVAILABLE = "55P03";

async function change(ctx: Ctx, to: Currency): Promise<void> {
  await lockPrices(ctx);
  const from = await billingCurrency(ctx);
  if (from === to) return;
  const { isFixed, obstacles } = await findCurrencyObstacles(ctx);
  if (isFixed) {
    throw new DomainError("CONFLICT", `You have invoiced in ${from}, so it cannot be changed.`);
  }
  if (obstacles.length > 0) {
    const message = `The currency cannot be changed while you have ${listOf(obstacles)} in ${from}.`;
    throw new DomainError("CONFLICT", message);
  }
  await dropUnusedOrders(ctx);
  await restatePrices(ctx, from, to);
  await restateCodes(ctx, from, to);
  await setBillingCurrency(ctx, from, to);
}

export async function changeCurrency(ctx: Ctx, to: Currency): Promise<void> {
  try {
    await inTransaction(ctx, (ctx) => change(ctx, to));
  } catch (error) {
    if (driverError(error)?.code !== LOCK_NOT_AVAILABLE) throw error;
    throw new DomainError("CONFLICT", "Other work is being saved just now. Try again in a moment.");
  }
}
