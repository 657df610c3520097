// A client's page speaks of the days around now, so it leaves the year out. Each takes "2027-03-09".
import { formatInstant } from "~/platform/time/format";

/** "Mar 9" */
export function shortDay(date: string): string {
  return formatInstant(`${date}T00:00:00Z`, "UTC", { month: "short", day: "numeric" });
}

/** "Tuesday, March 9" */
export function longDay(date: string): string {
  const options = { weekday: "long", month: "long", day: "numeric" } as const;
  return formatInstant(`${date}T00:00:00Z`, "UTC", options);
}

/** "Mar 9 to Mar 12", or the one day. */
export function dayRange({ startsOn, endsOn }: { startsOn: string; endsOn: string }): string {
  return [...new Set([startsOn, endsOn])].map(shortDay).join(" to ");
}
