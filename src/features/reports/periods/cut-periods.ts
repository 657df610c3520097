import { billingMonthOf, periodsIn, type Schedule } from "~/features/agreements/schedule";
import { servedRangesOf } from "~/features/hours/balances/settle";
import { addDays, type DateRange, earlierOf, laterOf } from "~/platform/time/dates";

type Stretch = { startsOn: string; endsOn: string | null };
type Account = Schedule & { id: string; movedInOn: string | null };

export type ReportPeriod = DateRange & {
  agreementId: string | null;
  /** The days whose time counts, which leaves out a pause. */
  served: DateRange[];
};

export const meets = ({ startsOn, endsOn }: Stretch, days: DateRange) =>
  startsOn <= days.endsOn && days.startsOn <= (endsOn ?? days.startsOn);

/** The calendar months that touch those days, less the days of any agreement. */
function monthsOutside(agreements: Stretch[], days: DateRange): DateRange[] {
  const months: DateRange[] = [];
  for (let day = billingMonthOf(1, days.startsOn).startsOn; day <= days.endsOn;) {
    const startsOn = day;
    const agreement = agreements.find((one) => meets(one, { startsOn, endsOn: startsOn }));
    const endsOn = agreement
      ? (agreement.endsOn ?? days.endsOn)
      : agreements
          .filter((one) => one.startsOn > startsOn)
          .map((one) => addDays(one.startsOn, -1))
          .reduce(earlierOf, billingMonthOf(1, startsOn).endsOn);
    if (!agreement && endsOn >= days.startsOn) months.push({ startsOn, endsOn });
    day = addDays(endsOn, 1);
  }
  return months;
}

/**
 * One client's periods that touch those days, newest first. They are those of the Hours page, and
 * calendar months where an assistant was placed without an agreement.
 */
export function cutPeriods(accounts: Account[], placed: Stretch[], days: DateRange) {
  const agreed = accounts.flatMap((account): ReportPeriod[] =>
    periodsIn(account, days)
      .filter(({ endsOn, servedDays }) => servedDays > 0 && endsOn >= (account.movedInOn ?? ""))
      .map((period) => ({
        ...{ startsOn: period.startsOn, endsOn: period.endsOn, agreementId: account.id },
        served: servedRangesOf(account, period),
      })),
  );
  const begun = accounts.filter((one) => !one.isWaiting && one.startsOn <= (one.endsOn ?? "9999"));
  const firstPlacedOn = placed.map(({ startsOn }) => startsOn).reduce(earlierOf, days.endsOn);
  const months = monthsOutside(begun, { ...days, startsOn: laterOf(days.startsOn, firstPlacedOn) })
    .filter((month) => placed.some((one) => one.startsOn <= days.endsOn && meets(one, month)))
    .map((month): ReportPeriod => ({ ...month, agreementId: null, served: [month] }));

  // After a merge, two agreements can have a period with the same first day.
  const byStart = new Map([...agreed, ...months].map((period) => [period.startsOn, period]));
  return [...byStart.values()].sort((a, b) => b.startsOn.localeCompare(a.startsOn));
}
