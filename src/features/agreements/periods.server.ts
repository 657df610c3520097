import { type SQL, sql } from "drizzle-orm";
import { overlaps } from "~/platform/db/days.server";
import { addDays, type DateRange } from "~/platform/time/dates";
import { billingMonthOf } from "./schedule";
import { hasFirstDay, hoursPerMonthOn } from "./scopes.server";
import { agreementPauses, agreements } from "./tables.server";

const LAST_BILLING_DAY = 31;

const month = { startsOn: sql`billing_month.first`, endsOn: sql`billing_month.last` };
const startsOn = sql`greatest(${month.startsOn}, ${agreements.startsOn})`;
const endsOn = sql`least(${month.endsOn}, ${agreements.endsOn})`;

const pausedDays = sql`(select coalesce(sum(least(${agreementPauses.endsOn}, ${endsOn})
    - greatest(${agreementPauses.startsOn}, ${startsOn}) + 1), 0)
  from ${agreementPauses}
  where ${agreementPauses.agreementId} = ${agreements.id}
    and ${overlaps(agreementPauses, { startsOn, endsOn })})`;

/**
 * An agreement's period, for a query that joins `billingMonthsIn` on `isOfAgreement`. It may narrow
 * or order agreements, but only the schedule gives a figure.
 */
export const roughPeriod = {
  isOfAgreement: sql`(billing_month.day = ${agreements.billingDay} and ${hasFirstDay}
    and ${overlaps(agreements, month)})`,
  startsOn,
  endsOn,
  /** Before rounding. */
  includedMinutes: sql`(coalesce(${hoursPerMonthOn(startsOn)}, 0) * 60::float8
    * (${endsOn} - ${startsOn} + 1 - ${pausedDays}) / (${month.endsOn} - ${month.startsOn} + 1))`,
};

/** As a table, the billing months that touch those days, for every billing day. */
export function billingMonthsIn(days: DateRange): SQL {
  const months = [];
  for (let day = 1; day <= LAST_BILLING_DAY; day++) {
    for (let date = days.startsOn; date <= days.endsOn;) {
      const { startsOn: first, endsOn: last } = billingMonthOf(day, date);
      months.push({ day, first, last });
      date = addDays(last, 1);
    }
  }
  return sql`jsonb_to_recordset(${JSON.stringify(months)}::text::jsonb)
    as billing_month(day int, first date, last date)`;
}
