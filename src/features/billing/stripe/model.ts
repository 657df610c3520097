/** `processing` is a bank payment that the client has sent and that has not cleared. */
export const checkoutStatuses = ["open", "processing", "paid", "failed", "expired"] as const;

/** `pending` has been sent for confirmation, or is about to be. `abandoned` never reached a bank. */
export const attemptStatuses = ["pending", "processing", "paid", "declined", "abandoned"] as const;

/** Stripe's own minimum. */
export const LEAST_CENTS = 50;

/** What the owner, or the sweep, decided before Stripe was asked to cancel a subscription. */
export type Decision = {
  priceCents: number;
  /** What the client paid until now, in words. Null if nothing changes for the client. */
  formerly: string | null;
  keepsCard: boolean;
};

export const fromSeconds = (seconds: number) => new Date(seconds * 1000);
export const toSeconds = (instant: Date) => Math.floor(instant.getTime() / 1000);

/** Stripe gives either an id or, where it is expanded, the object. */
export function idOf(thing: string | { id: string } | null | undefined): string | null {
  return typeof thing === "string" ? thing : (thing?.id ?? null);
}

export function dashboardUrl(isTestMode: boolean, path: string): string {
  return `https://dashboard.stripe.com/${isTestMode ? "test/" : ""}${path}`;
}
