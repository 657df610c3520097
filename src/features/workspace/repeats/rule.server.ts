// The dates of an RRULE. It departs from RFC 5545 in one way, which people expect of a monthly duty:
// a month that is too short for the day has it on its last day, where the RFC would skip that month.
import { RRuleTemporal } from "rrule-temporal";
import { toText } from "rrule-temporal/totext";
import { addDays, dayOfMonth } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import { dateOfUntil, readParts } from "./rule-parts";

export type Series = { rule: string; startsOn: string; endsOn: string | null };

const LAST_DAY = "2099-12-31";
/** A rule can name a day that never comes, such as a first of the month that is a fifth Monday. */
const MOST_STEPS = 2000;

const isLastOfMonth = (date: string) => dayOfMonth(addDays(date, 1)) === 1;

function build(parts: Record<string, string>, startsOn: string) {
  const rule = Object.entries(parts).map(([name, value]) => `${name}=${value}`);
  return new RRuleTemporal({
    rruleString: `DTSTART:${startsOn.replaceAll("-", "")}T000000Z\nRRULE:${rule.join(";")}`,
    maxIterations: MOST_STEPS,
  });
}

/** Without its end, and with the day that it takes from its start written out. */
function spellOut(rule: string, startsOn: string) {
  const { COUNT, UNTIL, ...parts } = readParts(rule);
  if (parts.BYDAY || parts.BYMONTHDAY || !["MONTHLY", "YEARLY"].includes(parts.FREQ ?? ""))
    return parts;
  if (parts.FREQ === "YEARLY") parts.BYMONTH ??= String(Number(startsOn.slice(5, 7)));
  return { ...parts, BYMONTHDAY: String(dayOfMonth(startsOn)) };
}

export function* datesAfter({ rule, startsOn, endsOn }: Series, after: string): Generator<string> {
  const parts = spellOut(rule, startsOn);
  const days = parts.BYMONTHDAY?.split(",").map(Number) ?? [];
  const latest = Math.max(...days);
  const needsLastDays = latest > 28 && !days.includes(-1) && !parts.BYDAY && !parts.BYSETPOS;
  const series = build(
    needsLastDays ? { ...parts, BYMONTHDAY: [...days, -1].join() } : parts,
    startsOn,
  );
  const isStray = (date: string) =>
    needsLastDays && isLastOfMonth(date) && dayOfMonth(date) > latest;

  function next(date: string) {
    try {
      return series.next(new Date(date))?.toPlainDate().toString();
    } catch (error) {
      if (String(error).includes("Maximum iterations")) return undefined;
      throw error;
    }
  }
  for (let date = next(after); date && date <= (endsOn ?? LAST_DAY); date = next(date)) {
    if (!isStray(date)) yield date;
  }
}

export function nextDates(series: Series, after: string, most: number): string[] {
  const dates: string[] = [];
  if (most <= 0) return dates;
  for (const date of datesAfter(series, after)) if (dates.push(date) === most) break;
  return dates;
}

/** The series whose first task is due on that day. That task counts toward a COUNT. */
export function seriesFrom(rule: string, startsOn: string): Series {
  const { COUNT, UNTIL } = readParts(rule);
  const endless = { rule, startsOn, endsOn: null };
  if (UNTIL) return { ...endless, endsOn: dateOfUntil(UNTIL) };
  if (!COUNT) return endless;
  return { ...endless, endsOn: nextDates(endless, startsOn, Number(COUNT) - 1).at(-1) ?? startsOn };
}

/** "Every 2 weeks on Monday and Thursday" */
export function describeSeries({ rule, startsOn, endsOn }: Series): string {
  const words = toText(build(spellOut(rule, startsOn), startsOn))
    .replace(
      /^every (day|week) on Monday, Tuesday, Wednesday, Thursday and Friday$/,
      "every weekday",
    )
    .replace(/(?<=\d\w\w) day of the month|(?<=last day) of the month/, "")
    .replace(" on last ", " on the last ")
    .replace(/^e/, "E");
  return endsOn ? `${words}, until ${formatCalendarDate(endsOn)}` : words;
}
