// Billing never remembers what changed. It compares what the agreement says with what was billed.
import { type AgreementStatus, isWithdrawn } from "~/features/agreements/model";
import {
  isServedOn,
  type Period,
  periodOn,
  periodsUntil,
  type Schedule,
} from "~/features/agreements/schedule";
import type { Balance } from "~/features/hours/balances/settle";
import { sumOf } from "~/platform/sum-of";
import { addDays, type DateRange, daysIn } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { type chargeKinds, flatLine, type Line, lineOf, planLabel } from "../model";

type Due = { kind: (typeof chargeKinds)[number]; periodStartsOn: string; line: Line };

/** `isForgiven` is for a charge whose invoice was voided and not issued again. */
type Billed = Due & { isForgiven: boolean; stripeId: string | null };

/** The periods that one Stripe subscription charges for by itself. */
export type Coverage = {
  billsFrom: string;
  billsBefore: string | null;
  heldFrom: string | null;
  heldUntil: string | null;
};

type Account = {
  agreement: Schedule & {
    status: AgreementStatus;
    movedInOn: string | null;
    paidUntil: string | null;
  };
  charges: Billed[];
  balances: Balance[];
  waivedPeriods: string[];
  coverage: Coverage[];
  taxPpm: number;
};

const isWithin = (date: string, from: string | null, before: string | null) =>
  from !== null && from <= date && (before === null || date < before);

export const isHeld = (held: Pick<Coverage, "heldFrom" | "heldUntil">, startsOn: string) =>
  isWithin(startsOn, held.heldFrom, held.heldUntil);

export function isStripes({ coverage }: Account, startsOn: string): boolean {
  return coverage.some(
    (one) => isWithin(startsOn, one.billsFrom, one.billsBefore) && !isHeld(one, startsOn),
  );
}

/** "Mar 1 – Mar 31, 2027" */
export function formatRange({ startsOn, endsOn }: DateRange): string {
  const start = formatCalendarDate(startsOn).replace(`, ${endsOn.slice(0, 4)}`, "");
  return `${start} – ${formatCalendarDate(endsOn)}`;
}

export function planLine(period: Period, days: number, taxPpm: number): Line {
  const { planName, priceCents: rateCents } = period.terms;
  const measure = { unit: "days", quantity: days, per: period.monthDays, rateCents } as const;
  return lineOf(`${planLabel(planName)}, ${formatRange(period)}`, measure, taxPpm);
}

function unpaidDays({ agreement }: Account, period: Period): number {
  const { paidUntil, movedInOn } = agreement;
  if (movedInOn && period.endsOn < movedInOn) return 0;
  if (!paidUntil || paidUntil < period.startsOn) return period.servedDays;
  const days = Array.from({ length: daysIn(period) }, (_, day) => addDays(period.startsOn, day));
  return days.filter((day) => day > paidUntil && isServedOn(agreement, day)).length;
}

/**
 * Returns one line for the days gained or lost. If that is not exact, it reverses the old line and
 * adds a new one.
 */
function corrections(billed: [Line, ...Line[]], owed: Line | null): Line[] {
  const [first] = billed;
  const billedCents = sumOf(billed, (line) => line.amountCents);
  const differenceCents = (owed?.amountCents ?? 0) - billedCents;
  if (differenceCents === 0) return [];

  const quantity = (owed?.quantity ?? 0) - sumOf(billed, (line) => line.quantity);
  const description = `${first.description}: ${quantity < 0 ? "days without service" : "days added"}`;
  const days = lineOf(description, { ...first, quantity }, first.taxPpm);
  if (first.unit === "days" && days.amountCents === differenceCents) return [days];
  const reversal = flatLine(
    `${first.description}: earlier charge reversed`,
    -billedCents,
    first.taxPpm,
  );
  return owed?.amountCents ? [reversal, lineOf(owed.description, owed, first.taxPpm)] : [reversal];
}

const billedFor = ({ charges }: Account, kind: Due["kind"], startsOn: string) =>
  charges.filter((charge) => charge.kind === kind && charge.periodStartsOn === startsOn);

function planLines(account: Account, startsOn: string): Line[] {
  const { agreement, taxPpm } = account;
  const billed = billedFor(account, "plan", startsOn);
  if (billed.some(({ isForgiven }) => isForgiven)) return [];

  const period = isWithdrawn(agreement) ? null : periodOn(agreement, startsOn);
  const isByStripe = billed.some(({ stripeId }) => stripeId);
  const owed =
    period?.startsOn === startsOn
      ? planLine(period, isByStripe ? period.servedDays : unpaidDays(account, period), taxPpm)
      : null;
  const [first, ...later] = billed.map(({ line }) => line);
  if (first) return corrections([first, ...later], owed);
  return owed?.amountCents && !isStripes(account, startsOn) ? [owed] : [];
}

/** The approved extra minutes that are still to bill. Negative after hours were taken back. */
export function unbilledMinutes(account: Account, balance: Balance): number {
  const billed = billedFor(account, "overage", balance.startsOn);
  const minutes = balance.approved.overMinutes - sumOf(billed, ({ line }) => line.quantity);
  const charged = sumOf(billed, ({ line, isForgiven }) => (isForgiven ? 0 : line.quantity));
  return Math.max(minutes, 0 - charged);
}

function overageLines(account: Account, balance: Balance): Line[] {
  const quantity = unbilledMinutes(account, balance);
  if (quantity > 0 && account.waivedPeriods.includes(balance.startsOn)) return [];

  const [first] = billedFor(account, "overage", balance.startsOn);
  const note = quantity < 0 ? ": corrected" : first ? ": approved later" : "";
  const rateCents = balance.terms.overageCentsPerHour;
  const line = lineOf(
    `Extra hours, ${formatRange(balance)}${note}`,
    { unit: "minutes", quantity, per: 60, rateCents },
    first?.line.taxPpm ?? account.taxPpm,
  );
  return line.amountCents === 0 ? [] : [line];
}

/** What is unbilled on that date: months in advance, extra hours in arrears, and corrections. */
export function itemsDue(account: Account, date: string): Due[] {
  const periods = new Set([
    ...periodsUntil(account.agreement, date).map(({ startsOn }) => startsOn),
    ...account.charges.filter(({ kind }) => kind === "plan").map((one) => one.periodStartsOn),
  ]);
  const as = (kind: Due["kind"], periodStartsOn: string) => (line: Line) => ({
    kind,
    periodStartsOn,
    line,
  });
  return [
    ...[...periods]
      .sort()
      .reverse()
      .flatMap((start) => planLines(account, start).map(as("plan", start))),
    ...account.balances
      .filter(({ endsOn }) => endsOn < date)
      .flatMap((balance) => overageLines(account, balance).map(as("overage", balance.startsOn))),
  ];
}
