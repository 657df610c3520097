import { Temporal } from "temporal-polyfill";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { addDays, type DateRange } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";

export const startOfDay = (date: string, timeZone: string) =>
  new Date(Temporal.PlainDate.from(date).toZonedDateTime(timeZone).epochMilliseconds);

/** Periods and placements both go by the agency's days. */
export async function agencyCalendar(ctx: Ctx) {
  const { timeZone } = await getAgency(ctx);
  return {
    timeZone,
    today: dateIn(ctx.clock.now(), timeZone),
    instantsOf: ({ startsOn, endsOn }: DateRange) => ({
      from: startOfDay(startsOn, timeZone),
      until: startOfDay(addDays(endsOn, 1), timeZone),
    }),
  };
}
