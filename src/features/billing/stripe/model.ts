import { billingMonthOf, periodOn, type Schedule } from "~/features/agreements/schedule";
import { laterOf } from "~/platform/time/dates";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";

/** `processing` is a bank payment that she has sent and that has not cleared. */
export const checkoutStatuses = ["open", "processing", "paid", "failed", "expired"] as const;

/** What a subscription is to do at its next renewal. */
export type Instructions = { action: "bill" | "hold" | "stop"; priceCents: number; taxPpm: number };

/** In UTC. By then the billing day has begun in every zone, so its extra hours are known. */
export const RENEWAL_HOUR = 12;

export const fromSeconds = (seconds: number) => new Date(seconds * 1000);
export const toSeconds = (instant: Date) => Math.floor(instant.getTime() / 1000);

/** Stripe gives either an id or, where it is expanded, the object. */
export function idOf(thing: string | { id: string } | null | undefined): string | null {
  return typeof thing === "string" ? thing : (thing?.id ?? null);
}

/**
 * The first day of our period that a renewal at that instant pays for. Going by the middle of the
 * month, it is right even where Stripe renews a few days from the billing day.
 */
export function periodRenewedAt(schedule: Schedule, renewsAt: Date): string {
  const middle = dateIn(addMs(renewsAt, 14 * DAY_MS), "UTC");
  return laterOf(billingMonthOf(schedule.billingDay, middle).startsOn, schedule.startsOn);
}

/** A part month is billed by setting the price to exactly that part. */
export function instructionsFor(
  schedule: Schedule,
  startsOn: string,
  last: Instructions,
): Instructions {
  const period = periodOn(schedule, startsOn);
  if (!period) return { ...last, action: "stop" };
  if (period.priceCents === 0) return { ...last, action: "hold" };
  return { ...last, action: "bill", priceCents: period.priceCents };
}

export function dashboardUrl(isTestMode: boolean, path: string): string {
  return `https://dashboard.stripe.com/${isTestMode ? "test/" : ""}${path}`;
}
