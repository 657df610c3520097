import { Temporal } from "temporal-polyfill";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { addDays, type DateRange } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";

export type Moment = Awaited<ReturnType<typeof agencyMoment>>;

/** The present, by the agency's calendar. */
export async function agencyMoment(ctx: Ctx) {
  const { timeZone } = await getAgency(ctx);
  const now = ctx.clock.now();
  const starts = new Map<string, Date>();

  // Kept, because hundreds of rows share a few dates and the zone's rules are slow to apply.
  function startOf(date: string): Date {
    const start =
      starts.get(date) ??
      new Date(Temporal.PlainDate.from(date).toZonedDateTime(timeZone).epochMilliseconds);
    starts.set(date, start);
    return start;
  }
  const endOf = (date: string) => startOf(addDays(date, 1));
  const instantsOf = (days: DateRange) => ({
    from: startOf(days.startsOn),
    until: endOf(days.endsOn),
  });
  return { now, timeZone, today: dateIn(now, timeZone), startOf, endOf, instantsOf };
}
