import { formatMoney, shareOf } from "~/platform/money";

export const invoiceKinds = ["invoice", "credit_note"] as const;

/** A chargeback is a dispute that was lost. */
export const paymentKinds = ["payment", "refund", "chargeback"] as const;
export const manualMethods = ["bank_transfer", "check", "cash", "other"] as const;
export const paymentMethods = [...manualMethods, "stripe"] as const;
export const methodLabels: Record<(typeof paymentMethods)[number], string> = {
  bank_transfer: "Bank transfer",
  check: "Check",
  cash: "Cash",
  other: "Other",
  stripe: "Stripe",
};

/** `requested` waits for the owner; `checkout` and `invoiced` wait for the buyer. */
export const orderStatuses = [
  "requested",
  "checkout",
  "invoiced",
  "paid",
  "refunded",
  "cancelled",
] as const;

/** `order_credit` gives back what she paid ahead: the onboarding fee, or a plan from the site. */
export const chargeKinds = ["plan", "overage", "order_credit"] as const;
export const problemKinds = ["failed_payment", "dispute"] as const;

/** So many `per`ths of the rate: 50 minutes of an hour's, or 17 days of a 31-day month's. */
export type Measure = {
  unit: "each" | "minutes" | "days";
  quantity: number;
  per: number;
  rateCents: number;
};

export type Line = Measure & {
  description: string;
  amountCents: number;
  /** Parts per million, so that 8.875% is whole. */
  taxPpm: number;
  taxCents: number;
};

/** Who an invoice is from or to, as it was on the day. */
export type Party = { name: string; address: string | null; taxNumber: string | null };

/** A time entry behind an overage line. */
export type WorkedEntry = { workedOn: string; minutes: number; assistant: string; note: string };

export const taxOn = (amountCents: number, taxPpm: number) => shareOf(amountCents, taxPpm, 1e6);

/** The only way to an amount, so that the quantity times the rate always gives it. */
export function lineOf(description: string, measure: Measure, taxPpm: number): Line {
  const { unit, quantity, per, rateCents } = measure;
  const amountCents = shareOf(rateCents, quantity, per);
  const taxCents = taxOn(amountCents, taxPpm);
  return { description, unit, quantity, per, rateCents, amountCents, taxPpm, taxCents };
}

export function flatLine(description: string, cents: number, taxPpm: number): Line {
  return lineOf(description, { unit: "each", quantity: 1, per: 1, rateCents: cents }, taxPpm);
}

export function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0);
}

export const totalOf = (lines: Line[]) => sumOf(lines, (line) => line.amountCents + line.taxCents);

/** Never as a decimal: 0.83 hours times $100 is not the $83.33 that 50 minutes cost. */
export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  const parts = [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`];
  return (minutes < 0 ? "-" : "") + parts.filter(Boolean).join(" ");
}

export function formatQuantity({ unit, quantity, per }: Measure): string {
  if (unit === "each") return String(quantity);
  if (unit === "minutes") return formatMinutes(quantity);
  return Math.abs(quantity) === per ? `${quantity / per} month` : `${quantity} of ${per} days`;
}

export function formatRate({ unit, rateCents }: Measure): string {
  return formatMoney(rateCents) + { each: "", minutes: " / h", days: " / month" }[unit];
}

export const formatTaxRate = (taxPpm: number) => `${taxPpm / 10_000}%`;
