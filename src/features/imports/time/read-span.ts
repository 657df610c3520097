import { addDays } from "~/platform/time/dates";
import { MINUTE_MS } from "~/platform/time/durations";
import { isPlaceholder } from "../reader/columns";
import { dateReader, readTimeOfDay, type TypedDate } from "../reader/dates";
import { durationReader } from "../reader/durations";
import { readersOf, type RowReader } from "../reader/row-reader";
import type { Sheet } from "../records/values";
import type { TimeField } from "./fields";

/** From 9:00 to 5:00 is far more likely a working day than twenty hours. */
const LONGEST_NIGHT_MINUTES = 12 * 60;

type Moment = Omit<TypedDate, "date"> & { date: string | null };

/** Reads a column of times of day, each of which may have its date with it. */
export function momentsOf({ rows, columns, questions }: Sheet<TimeField>, field: TimeField) {
  const read = readersOf(columns, field, (column) => {
    const readDate = dateReader(rows, column, questions);
    return (cell): Moment | null => {
      const time = readTimeOfDay(cell);
      return time ? { ...time, date: null } : readDate(cell);
    };
  });
  return (row: RowReader<TimeField>) =>
    row.exact(field, read, "is not a time such as 9:00, 17:30 or 5:30 PM");
}

/** Whether any row without this field has the other. Only then is it worth asking about the other. */
export function standsIn({ rows, columns }: Sheet<TimeField>, field: TimeField, other: TimeField) {
  const filledIn = (wanted: TimeField) => {
    const own = columns.filter(({ use }) => use === wanted);
    return (cells: string[]) => own.some(({ index }) => !isPlaceholder(cells[index] ?? ""));
  };
  const [hasField, hasOther] = [filledIn(field), filledIn(other)];
  return rows.some(({ cells }) => !hasField(cells) && hasOther(cells));
}

/** Without offsets it goes by the clock, since the file does not say in which zone that hung. */
function minutesBetween(start: TypedDate, end: TypedDate): number {
  const hasOffsets = start.offset !== null && end.offset !== null;
  const msOf = ({ date, time, offset }: TypedDate) =>
    Date.parse(`${date}T${time ?? "00:00:00"}${hasOffsets ? offset : "Z"}`);
  return (msOf(end) - msOf(start)) / MINUTE_MS;
}

function minutesUntil(row: RowReader<TimeField>, start: TypedDate, end: Moment) {
  const minutes = minutesBetween(start, { ...end, date: end.date ?? start.date });
  if (minutes >= 0) return minutes;
  if (end.date) {
    row.refuse("This row ends before it starts.");
    return undefined;
  }
  const overnight = minutesBetween(start, { ...end, date: addDays(start.date, 1) });
  if (overnight <= LONGEST_NIGHT_MINUTES) {
    row.warn("This row ends after midnight. All of it counts on the day that it began.");
    return overnight;
  }
  row.refuse(
    "This row ends before it starts. Write an afternoon time like 17:00 or 5:00 PM, or add the end’s date.",
  );
  return undefined;
}

/** Gives the minutes from a row's start to its end, less its break. */
export function spanReader(sheet: Sheet<TimeField>) {
  const { rows, columns, questions } = sheet;
  const [endTimes, endDates] = [momentsOf(sheet, "endTime"), momentsOf(sheet, "endDate")];
  const breaks = readersOf(columns, "break", (column) => durationReader(rows, column, questions));

  return (row: RowReader<TimeField>, start: TypedDate): number | undefined => {
    const [endTime, endDate] = [endTimes(row), endDates(row)];
    const clock = endTime ?? endDate;
    if (!start.time || !clock?.time) return undefined;

    const minutes = minutesUntil(row, start, {
      ...clock,
      date: clock.date ?? endDate?.date ?? null,
    });
    if (minutes === undefined) return undefined;
    const rest = row.exact("break", breaks, "is not a duration such as 0:30 or 30m") ?? 0;
    if (rest > minutes) row.refuse("The break is longer than the time from start to end.");
    return Math.round(minutes - rest);
  };
}
