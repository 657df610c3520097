import { Temporal } from "temporal-polyfill";

export const views = ["month", "week", "day", "agenda"] as const;
export type View = (typeof views)[number];

export const AGENDA_DAYS = 14;

const steps = {
  month: { months: 1 },
  week: { days: 7 },
  day: { days: 1 },
  agenda: { days: AGENDA_DAYS },
};

/** The date from the address, if it is one. */
export function validDate(text: string | null): string | null {
  if (!text || !/^2[0-8]\d\d-\d\d-\d\d$/.test(text)) return null;
  try {
    return Temporal.PlainDate.from(text).toString();
  } catch {
    return null;
  }
}

export const dayAfter = (date: string) => Temporal.PlainDate.from(date).add({ days: 1 }).toString();

const mondayOf = (date: Temporal.PlainDate) => date.subtract({ days: date.dayOfWeek - 1 });

/** What a view shows around a date: its name, its bounds in the zone, and its neighbours. */
export function periodOf(view: View, dateText: string, timeZone: string) {
  const date = Temporal.PlainDate.from(dateText);
  const first = {
    month: mondayOf(date.with({ day: 1 })),
    week: mondayOf(date),
    day: date,
    agenda: date,
  }[view];
  const end = first.add(view === "month" ? { weeks: 6 } : steps[view]);

  const inUtc = (day: Temporal.PlainDate) => new Date(day.toString());
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat("en-US", { ...options, year: "numeric", timeZone: "UTC" });
  const range = format({ month: "short", day: "numeric" }).formatRange(
    inUtc(first),
    inUtc(end.subtract({ days: 1 })),
  );

  return {
    title: {
      month: format({ month: "long" }).format(inUtc(date)),
      week: range,
      day: format({ weekday: "short", month: "short", day: "numeric" }).format(inUtc(date)),
      agenda: range,
    }[view],
    from: first.toZonedDateTime(timeZone).toInstant().toString(),
    to: end.toZonedDateTime(timeZone).toInstant().toString(),
    previous: date.subtract(steps[view]).toString(),
    next: date.add(steps[view]).toString(),
  };
}
