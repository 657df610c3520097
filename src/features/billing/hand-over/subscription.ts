// Plain readings of a subscription as Stripe reports it.
import type Stripe from "stripe";
import { billingMonthOf } from "~/features/agreements/schedule";
import { sumOf } from "~/platform/sum-of";
import { dateIn } from "~/platform/time/format";
import { fromSeconds } from "../stripe/model";

export const hasEnded = ({ status }: Stripe.Subscription) =>
  // eslint-disable-next-line alongside/states-have-one-owner -- This is a status of Stripe's, and not a task's
  status === "canceled" || status === "incomplete_expired";

export const renewalOf = ({ items, billing_cycle_anchor: anchor }: Stripe.Subscription) =>
  fromSeconds(items.data[0]?.current_period_end ?? anchor);

/** Before any coupon or tax. */
export const listPriceOf = ({ items }: Stripe.Subscription) =>
  sumOf(items.data, ({ price, quantity = 1 }) => (price.unit_amount ?? 0) * quantity);

export const isCanceling = (remote: Stripe.Subscription) =>
  remote.cancel_at !== null || remote.cancel_at_period_end;

const timesAYear: Record<string, number> = { day: 365, week: 52, month: 12, year: 1 };

/** How often it renews, in words and in times a year. */
export function rhythmOf({ items }: Stripe.Subscription) {
  const { interval = "month", interval_count: count = 1 } = items.data[0]?.price.recurring ?? {};
  const words = count === 1 ? `a ${interval}` : `every ${count} ${interval}s`;
  return { words, perYear: (timesAYear[interval] ?? 12) / count };
}

/** The settings in Stripe that the ledger cannot carry on as they are. */
export function settingsThatDiffer(remote: Stripe.Subscription): string[] {
  const { status, schedule, pause_collection: pause, discounts, items } = remote;
  const hasCoupon = discounts.length > 0 || items.data.some((item) => item.discounts.length > 0);
  const { words, perYear } = rhythmOf(remote);
  return [
    hasCoupon && "It has a coupon, which is not carried over.",
    schedule && "A subscription schedule in Stripe controls it.",
    perYear !== 12 && `It renews ${words.replace(/^a /, "once a ")}, and we bill monthly.`,
    isCanceling(remote) && "It is set to end in Stripe.",
    (pause ?? status === "paused") && "It is paused in Stripe.",
    ["unpaid", "incomplete"].includes(status) && `It is ${status} in Stripe.`,
  ].filter((difference) => typeof difference === "string");
}

/**
 * The agency's day for an instant at which Stripe renews. Stripe renews at one hour of the day in
 * UTC, which in the agency's zone can be the day before or after the billing day that is meant.
 */
export function dayOfRenewal(at: Date, billingDay: number, timeZone: string): string {
  const days = [dateIn(at, timeZone), dateIn(at, "UTC")] as const;
  return days.find((day) => billingMonthOf(billingDay, day).startsOn === day) ?? days[0];
}
