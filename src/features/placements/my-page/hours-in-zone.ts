import { Temporal } from "temporal-polyfill";
import type { WorkingHours } from "~/features/assistants/model";

type Zones = { from: string; to: string };

/** An assistant's working hours by another zone's clock and weekdays, as they fall on that date. */
export function hoursInZone(hours: WorkingHours, zones: Zones, date: string): WorkingHours {
  const day = Temporal.PlainDate.from(date);
  const moved = (plainTime: string) =>
    day.toZonedDateTime({ timeZone: zones.from, plainTime }).withTimeZone(zones.to);
  const clock = (time: string) => moved(time).toPlainTime().toString({ smallestUnit: "minute" });
  const daysLater = day.until(moved(hours.from).toPlainDate()).days;
  return {
    days: hours.days.map((weekday) => ((weekday + daysLater + 6) % 7) + 1),
    from: clock(hours.from),
    to: clock(hours.to),
  };
}
