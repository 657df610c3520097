import { addMs, DAY_MS } from "~/platform/time/durations";
import { formatInstant } from "~/platform/time/format";

// A month is "2027-03" and a day is "2027-03-09". Both are worked out in UTC, where no day is
// short or long, and never stand for an instant.

const startOf = (month: string) => new Date(`${month}-01T00:00:00Z`);

export const monthOf = (day: string) => day.slice(0, 7);

export function addMonths(month: string, count: number): string {
  const start = startOf(month);
  start.setUTCMonth(start.getUTCMonth() + count);
  return monthOf(start.toISOString());
}

export function daysOf(month: string): string[] {
  const length = addMs(startOf(addMonths(month, 1)), -DAY_MS).getUTCDate();
  return Array.from({ length }, (_, index) => `${month}-${String(index + 1).padStart(2, "0")}`);
}

/** How many cells of a Monday-first grid come before the first of the month. */
export function leadingBlanks(month: string): number {
  return (startOf(month).getUTCDay() + 6) % 7;
}

/** Wide enough to hold the whole month in any time zone. */
export function windowAround(month: string): { from: string; to: string } {
  return {
    from: addMs(startOf(month), -DAY_MS).toISOString(),
    to: addMs(startOf(addMonths(month, 1)), DAY_MS).toISOString(),
  };
}

export function monthLabel(month: string): string {
  return formatInstant(startOf(month), "UTC", { month: "long", year: "numeric" });
}

export function dayLabel(day: string): string {
  return formatInstant(`${day}T00:00:00Z`, "UTC", {
    weekday: "long",
    month: "short",
    day: "numeric",
  });
}
