export const payoutFormValues = (payout: { method: string; details: string | null } | null) => ({
  method: payout?.method ?? "bank",
  details: payout?.details ?? "",
});
