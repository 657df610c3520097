/** `processing` is a bank payment that she has sent and that has not cleared. */
export const checkoutStatuses = ["open", "processing", "paid", "failed", "expired"] as const;

/** What a subscription is to do at its next renewal. */
export type Instructions = { action: "bill" | "hold" | "stop"; priceCents: number; taxPpm: number };
