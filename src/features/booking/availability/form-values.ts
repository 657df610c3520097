import type { Availability, TimeRange } from "./free-slots";

type Hours = Required<Availability> & { meetingUrl: string | null };

// A time input has no 24:00, and midnight as an end means the same.
const forInput = <Range extends TimeRange>(range: Range) => ({
  ...range,
  to: range.to.replace("24:", "00:"),
});

export const hoursFormValues = (hours: Hours) => ({
  timeZone: hours.timeZone,
  weekly: hours.weekly.map(forInput),
  overrides: hours.overrides.map((dates) => ({ ...dates, ranges: dates.ranges.map(forInput) })),
  noticeHours: hours.noticeHours,
  bufferMinutes: hours.bufferMinutes,
  horizonDays: hours.horizonDays,
  meetingUrl: hours.meetingUrl ?? "",
  dailyCap: String(hours.dailyCap ?? ""),
});
