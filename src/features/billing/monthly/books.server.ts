import { and, eq, gte, inArray, isNotNull, not, or, type SQL, sql } from "drizzle-orm";
import { type Agreement, loadAgreements } from "~/features/agreements/index.server";
import { isWithdrawn } from "~/features/agreements/model";
import { periodOn } from "~/features/agreements/schedule";
import {
  agreementLastsUntil,
  isOpenOffer,
  isRunningOrEnded,
} from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { loadBalances } from "~/features/hours/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { groupBy } from "~/platform/group-by";
import { addDays } from "~/platform/time/dates";
import { addMs, DAY_MS } from "~/platform/time/durations";
import type { Item } from "../ledger/charges.server";
import { getBillingSettings } from "../ledger/settings.server";
import { creditsAgainst } from "../orders/credit";
import { findOrders } from "../orders/orders.server";
import { isVoidInvoice } from "../scopes.server";
import { periodRenewedAt } from "../stripe/model";
import { subscriptions } from "../stripe/tables.server";
import { billedPeriods, charges, invoices, orders, overageReviews } from "../tables.server";
import { type Coverage, isStripes, itemsDue, planLine } from "./items";

/** How long after its last day an agreement is still looked at for late hours. */
const LATE_HOURS_DAYS = 180;

type Subscription = typeof subscriptions.$inferSelect;

function coverageOf(agreement: Agreement, subscription: Subscription): Coverage {
  const { endedAt, renewsAt, instructions } = subscription;
  // It has renewed for the last time once it has ended, or has been told to.
  const stopsAt = endedAt ?? (instructions.action === "stop" ? renewsAt : null);
  return {
    ...subscription,
    billsBefore: stopsAt && periodRenewedAt(agreement, renewsAt ?? stopsAt),
  };
}

/** The agreements that may still have something to bill or to give back. */
export function mayOwe(ctx: Ctx, today: string): SQL | undefined {
  const recentlyBilled = ctx.db
    .select({ id: billedPeriods.agreementId })
    .from(billedPeriods)
    .where(gte(billedPeriods.billedAt, addMs(ctx.clock.now(), -LATE_HOURS_DAYS * DAY_MS)));
  return or(
    and(isRunningOrEnded, agreementLastsUntil(addDays(today, -LATE_HOURS_DAYS))),
    and(not(isOpenOffer), inArray(agreements.id, recentlyBilled)),
  );
}

function byAgreement<Row extends { agreementId: string | null }>(rows: Row[]) {
  const groups = groupBy(rows, ({ agreementId }) => agreementId);
  return ({ id }: Agreement) => groups.get(id) ?? [];
}

export type Books = Awaited<ReturnType<typeof booksOf>>[number];

/** All that decides what each agreement is billed, in the same few queries however many they are. */
export async function booksOf(ctx: Ctx, list: Agreement[], date: string) {
  const ids = list.map(({ id }) => id);
  const { db } = ctx;
  const billed = await db
    .select({
      agreementId: charges.agreementId,
      kind: charges.kind,
      periodStartsOn: charges.periodStartsOn,
      line: charges.line,
      stripeId: charges.stripeId,
      invoiceId: charges.invoiceId,
      isForgiven: sql<boolean>`${isVoidInvoice}`,
    })
    .from(charges)
    .leftJoin(invoices, eq(invoices.id, charges.invoiceId))
    .where(isAnyOf(charges.agreementId, ids))
    .orderBy(charges.revision);
  const runs = await db
    .select({ agreementId: billedPeriods.agreementId, startsOn: billedPeriods.startsOn })
    .from(billedPeriods)
    .where(isAnyOf(billedPeriods.agreementId, ids));
  const reviews = await db
    .select()
    .from(overageReviews)
    .where(isAnyOf(overageReviews.agreementId, ids));
  const subscribed = await db
    .select()
    .from(subscriptions)
    .where(isAnyOf(subscriptions.agreementId, ids));
  const clientIds = list.map(({ clientId }) => clientId);
  const paid = await findOrders(
    ctx,
    and(isAnyOf(orders.clientId, clientIds), isNotNull(orders.paidAt)),
  );
  const balances = await loadBalances(ctx, list, date);
  const { taxPpm } = await getBillingSettings(ctx);

  const [chargesOf, runsOf] = [byAgreement(billed), byAgreement(runs)];
  const [reviewsOf, subscriptionsOf] = [byAgreement(reviews), byAgreement(subscribed)];
  const creditsOf = groupBy(paid, ({ clientId }) => clientId);

  return list.map((agreement) => {
    return {
      agreement,
      taxPpm,
      charges: chargesOf(agreement),
      billedPeriods: runsOf(agreement).map(({ startsOn }) => startsOn),
      waivedPeriods: reviewsOf(agreement).flatMap((one) =>
        one.waivedAt ? [one.periodStartsOn] : [],
      ),
      balances: isWithdrawn(agreement) ? [] : (balances.get(agreement.id) ?? []),
      coverage: subscriptionsOf(agreement).map((subscription) =>
        coverageOf(agreement, subscription),
      ),
      subscription: subscriptionsOf(agreement).find(({ endedAt }) => !endedAt),
      credits: creditsOf.get(agreement.clientId) ?? [],
      /** It moved in as paid through Stripe, which may be charging it though we know of nothing. */
      awaitsAdoption:
        agreement.payMethod === "stripe" &&
        agreement.movedInOn !== null &&
        subscriptionsOf(agreement).length === 0,
    };
  });
}

export async function loadBooks(ctx: Ctx, condition: SQL | undefined, date: string) {
  return booksOf(ctx, await loadAgreements(ctx, condition), date);
}

/** The invoice that would be raised on that date. `renewal` is the line that Stripe adds itself. */
export function draftOn(books: Books, date: string) {
  const { agreement, subscription, credits } = books;
  const period = isWithdrawn(agreement) ? null : periodOn(agreement, date);
  const renewal =
    period?.priceCents && isStripes(books, period.startsOn)
      ? planLine(period, period.servedDays, subscription?.instructions.taxPpm ?? books.taxPpm)
      : null;
  const due = books.awaitsAdoption ? [] : itemsDue(books, date);
  const lines = [...(renewal ? [renewal] : []), ...due.map(({ line }) => line)];
  const periodStartsOn = period?.startsOn ?? agreement.startsOn;
  const items: Item[] = [
    ...due,
    ...creditsAgainst(lines, credits).map(
      (credit) => ({ ...credit, kind: "order_credit", periodStartsOn }) as const,
    ),
  ];
  return { period, renewal, items };
}
