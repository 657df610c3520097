// The rules that the repeat field can show and write. The API takes many more.

export const weekdays = {
  MO: "Monday",
  TU: "Tuesday",
  WE: "Wednesday",
  TH: "Thursday",
  FR: "Friday",
  SA: "Saturday",
  SU: "Sunday",
};

export type Schedule = {
  frequency: string;
  interval: number;
  /** With none, it repeats on the weekday of its first task. */
  days: string[];
  /** "-1" is the last day. Blank is the day of its first task. */
  monthDay: string;
};

/** Null for a rule that says more than the field can. */
export function readSchedule(rule: string): Schedule | null {
  const pairs = rule.split(";").map((part) => part.split("=") as [string, string]);
  const { FREQ = "", INTERVAL = "1", BYDAY, BYMONTHDAY, ...others } = Object.fromEntries(pairs);
  const fits = {
    DAILY: !BYDAY && !BYMONTHDAY,
    WEEKLY: !BYMONTHDAY,
    MONTHLY: !BYDAY && /^(-1|\d*)$/.test(BYMONTHDAY ?? ""),
  }[FREQ];
  if (!fits || Object.keys(others).length > 0) return null;
  const days = BYDAY?.split(",") ?? [];
  return { frequency: FREQ, interval: Number(INTERVAL), days, monthDay: BYMONTHDAY ?? "" };
}

export function writeSchedule({ frequency, interval, days, monthDay }: Schedule): string {
  const inOrder = Object.keys(weekdays).filter((day) => days.includes(day));
  return [
    `FREQ=${frequency}`,
    interval > 1 && `INTERVAL=${interval}`,
    inOrder.length > 0 && `BYDAY=${inOrder.join()}`,
    monthDay && `BYMONTHDAY=${monthDay}`,
  ]
    .filter(Boolean)
    .join(";");
}
