// Money is whole cents of a US dollar.
export const CURRENCY = "USD";

/** `amount × part ÷ whole`, rounded half away from zero, so that a credit mirrors its charge. */
export function shareOf(amount: number, part: number, whole: number): number {
  const product = amount * part;
  const size = Math.floor((2 * Math.abs(product) + whole) / (2 * whole));
  return product < 0 && size > 0 ? -size : size;
}

export function centsForMinutes(minutes: number, centsPerHour: number): number {
  return shareOf(centsPerHour, minutes, 60);
}

const exact = new Intl.NumberFormat("en-US", { style: "currency", currency: CURRENCY });

/** "$1,500.00", for a column of amounts. */
export function formatMoney(cents: number): string {
  return exact.format(cents / 100);
}

/** "$1,500" or "$22.50", for a sentence. */
export function formatPrice(cents: number): string {
  return formatMoney(cents).replace(/\.00$/, "");
}

/** Dollars as people type them ("1500", "$1,500.00", "22,5"), in cents. Null if it is unclear. */
export function readCents(typed: string): number | null {
  const digits = typed.trim().replace(/^(US\$?|\$) ?| ?(\$|USD)$/gi, "");
  const match = /^(\d{1,9}|[1-9]\d{0,2}(?:,\d{3}){1,2}(?!,))(?:[.,](\d{1,2}))?$/.exec(digits);
  if (!match) return null;
  const [, dollars = "", cents = ""] = match;
  return Number(dollars.replaceAll(",", "")) * 100 + Number(cents.padEnd(2, "0"));
}

/** "1500.00", as an amount is typed in a field or written in a CSV file. */
export function typedAmount(cents: number): string {
  return (cents / 100).toFixed(2);
}
