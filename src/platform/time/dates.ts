// Calendar dates, written "2027-03-09". They belong to no zone, and compare correctly as text.
import { remember } from "../remember";
import { DAY_MS } from "./durations";

/** Both days count. */
export type DateRange = { startsOn: string; endsOn: string };

// A bare date parses as midnight in UTC, where every day is as long as the next.
const dateOf = remember((ms: number) => new Date(ms).toISOString().slice(0, 10));
const msOf = remember(Date.parse);

export function addDays(date: string, days: number): string {
  return dateOf(msOf(date) + days * DAY_MS);
}

/** Negative when `to` is the earlier. */
export function daysBetween(from: string, to: string): number {
  return (msOf(to) - msOf(from)) / DAY_MS;
}

export function daysIn({ startsOn, endsOn }: DateRange): number {
  return daysBetween(startsOn, endsOn) + 1;
}

export function dayOfMonth(date: string): number {
  return Number(date.slice(8));
}

/** That day of the month so many months on, or the month's last day if it is too short. */
export function addMonths(date: string, months: number, day = dayOfMonth(date)): string {
  const [year, month] = [Number(date.slice(0, 4)), Number(date.slice(5, 7)) - 1 + months];
  return dateOf(Math.min(Date.UTC(year, month, day), Date.UTC(year, month + 1, 0)));
}

export const earlierOf = (a: string, b: string) => (a < b ? a : b);
export const laterOf = (a: string, b: string) => (a > b ? a : b);
