import { addDays, type DateRange, daysBetween } from "~/platform/time/dates";

export const entryKinds = ["logged", "adjustment", "imported"] as const;

/** A week is open until she submits it, and again whenever time is added to it. */
export const weekStatuses = ["open", "submitted", "returned", "approved"] as const;
export type WeekStatus = (typeof weekStatuses)[number];

export const DAY_MINUTES = 24 * 60;

const A_MONDAY = "1900-01-01";

/** Monday to Sunday. */
export function weekOf(date: string): DateRange {
  const startsOn = addDays(date, -(daysBetween(A_MONDAY, date) % 7));
  return { startsOn, endsOn: addDays(startsOn, 6) };
}
