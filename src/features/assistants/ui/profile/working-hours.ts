import { formatTime } from "~/platform/time/format";
import type { WorkingHours } from "../../model";

export const dayNames = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** "Mon, Tue, Thu, 9:00 AM to 5:00 PM" */
export function formatWorkingHours({ days, from, to }: WorkingHours): string {
  const names = days.map((day) => dayNames[day - 1]).join(", ");
  const clock = (time: string) => formatTime(`2000-01-01T${time}:00Z`, "UTC");
  return `${names.replace("Mon, Tue, Wed, Thu, Fri", "Mon to Fri")}, ${clock(from)} to ${clock(to)}`;
}
