import { formatCalendarDate } from "~/platform/time/format";

export type Collection = {
  isClearing: boolean;
  chargeOn: string | null;
  hasFailed: boolean;
  failureReason: string | null;
  needsAuthentication: boolean;
};

/** What the client is told of an unpaid invoice, by email and in the client portal. Null if it simply waits. */
export function describeCollection(collection: Collection): string | null {
  const { isClearing, chargeOn, hasFailed, failureReason, needsAuthentication } = collection;
  if (isClearing) return "Your payment is on its way. There is no need to pay again.";
  if (!hasFailed) return chargeOn && "Your saved payment method will be charged for it.";
  if (needsAuthentication && !chargeOn) {
    return "Your bank wants you to confirm this payment, so please pay it by card yourself.";
  }
  const next = chargeOn
    ? `We will try again on ${formatCalendarDate(chargeOn)}, or you can pay now or change your card.`
    : "Please pay it now, with the same card or another.";
  return ["The last payment for it did not go through.", failureReason, next]
    .filter(Boolean)
    .join(" ");
}
