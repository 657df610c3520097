/** An accepted agreement is live until the day after its last, when it becomes ended. */
export const agreementStatuses = ["offered", "withdrawn", "accepted", "ended"] as const;
export type AgreementStatus = (typeof agreementStatuses)[number];

export const payMethods = ["invoice", "stripe"] as const;
export type PayMethod = (typeof payMethods)[number];

export const planSlugs = [
  "starter",
  "growth",
  "scale",
  "social-media",
  "customer-service",
] as const;
export const FEE_SLUG = "onboarding";
export const packageSlugs = [...planSlugs, FEE_SLUG] as const;
export type PackageSlug = (typeof packageSlugs)[number];

/** What a month holds and costs. */
export type Plan = {
  hoursPerMonth: number;
  priceCents: number;
  /** The most unused hours that pass into the next period. */
  rolloverCapHours: number;
  overageCentsPerHour: number;
};

/** Plans are sold by the month, and assistants are placed by the week. */
export function weeklyHoursOf(hoursPerMonth: number): number {
  return Math.max(1, Math.round((hoursPerMonth * 12) / 52));
}
