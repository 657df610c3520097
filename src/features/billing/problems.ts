export const problemKinds = [
  "failed_payment",
  "dispute",
  "refusal",
  "unknown_payment",
  "test_payment",
  "stripe_credit",
] as const;
export type ProblemKind = (typeof problemKinds)[number];

export const problemWords: Record<
  ProblemKind,
  { label: string; title: (name: string | null) => string }
> = {
  failed_payment: { label: "Payment failed", title: (name) => `${name}’s payment failed` },
  dispute: { label: "Disputed", title: (name) => `${name} disputed a payment` },
  refusal: {
    label: "Stripe refused",
    title: (name) => `Stripe refused a request${name ? ` for ${name}` : ""}`,
  },
  unknown_payment: {
    label: "Not in your books",
    title: (name) => `Match a Stripe payment${name ? ` from ${name}` : ""}`,
  },
  test_payment: { label: "Test money", title: (name) => `${name} paid with test money` },
  stripe_credit: { label: "Credit in Stripe", title: (name) => `${name} has a credit in Stripe` },
};
