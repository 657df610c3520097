import { periodOn, type Schedule, servedDaysIn } from "~/features/agreements/schedule";
import { shareOf } from "~/platform/money";
import { addDays, type DateRange, earlierOf, laterOf } from "~/platform/time/dates";

/** Each period's price, in proportion to the days of it that were served within the range. */
export function earnedCentsIn(schedule: Schedule, range: DateRange): number {
  let cents = 0;
  let period = periodOn(schedule, laterOf(schedule.startsOn, range.startsOn));
  while (period && period.startsOn <= range.endsOn) {
    const days = servedDaysIn(schedule, {
      startsOn: laterOf(period.startsOn, range.startsOn),
      endsOn: earlierOf(period.endsOn, range.endsOn),
    });
    cents += shareOf(period.terms.priceCents, days, period.monthDays);
    period = periodOn(schedule, addDays(period.endsOn, 1));
  }
  return cents;
}
