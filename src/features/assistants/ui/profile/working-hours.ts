import { formatTime } from "~/platform/time/format";
import type { WorkingHours } from "../../model";

export const dayNames = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function formatDays(days: number[]): string {
  const names = days.map((day) => dayNames[day - 1]);
  const isRun =
    days.length > 2 && days.slice(1).every((day, place) => day === ((days[place] ?? 0) % 7) + 1);
  return isRun ? [names[0], names.at(-1)].join(" to ") : names.join(", ");
}

/** "Mon, Tue, Thu, 9:00 AM to 5:00 PM" */
export function formatWorkingHours({ days, from, to }: WorkingHours): string {
  const clock = (time: string) => formatTime(`2000-01-01T${time}:00Z`, "UTC");
  return `${formatDays(days)}, ${clock(from)} to ${clock(to)}`;
}
