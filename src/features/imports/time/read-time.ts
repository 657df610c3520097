import { DAY_MINUTES } from "~/features/hours/model";
import { toLine } from "~/platform/schemas";
import { toAddress } from "~/platform/text-rules";
import { addMonths } from "~/platform/time/dates";
import { dateIn, formatCalendarDate } from "~/platform/time/format";
import { dateReader, type TypedDate } from "../reader/dates";
import { durationReader } from "../reader/durations";
import { readersOf, type RowReader } from "../reader/row-reader";
import { NAME_LIMIT, readPerson, readYes, type Sheet } from "../records/values";
import type { TimeField } from "./fields";
import { momentsOf, spanReader, standsIn } from "./read-span";

const NOTE_LIMIT = 300;
const YEARS_BACK = 10;

/** A time in UTC is how a program wrote it down. Any other is the day as the person saw it. */
function dayOf({ date, time, offset }: TypedDate, timeZone: string): string {
  const isInstant = offset === "+00:00" && time && !time.startsWith("00:00:00");
  return isInstant ? dateIn(`${date}T${time}Z`, timeZone) : date;
}

function readNote(row: RowReader<TimeField>): string {
  const letters = Array.from(toLine(row.cells("description")[0]?.cell ?? ""));
  if (letters.length <= NOTE_LIMIT) return letters.join("");
  row.warn(`The note will be shortened to ${NOTE_LIMIT} characters.`);
  return `${letters.slice(0, NOTE_LIMIT - 1).join("")}…`;
}

export function timeReader(
  sheet: Sheet<TimeField> & { books: { today: string; timeZone: string } },
) {
  const { rows, columns, questions, books } = sheet;
  // "Time" or "Day" may be a time of day or a weekday, so only the best column of each is read.
  for (const field of ["date", "duration"] as const) {
    const own = columns.filter(({ use, samples }) => use === field && samples.length > 0);
    const best = Math.min(...own.map(({ rank }) => rank));
    for (const column of own) {
      if (column.rank > best && !/decimal/i.test(column.header)) column.use = "ignore";
    }
  }
  const dates = readersOf(columns, "date", (column) => dateReader(rows, column, questions));
  const needsSpans =
    standsIn(sheet, "duration", "endTime") || standsIn(sheet, "duration", "endDate");
  const starts =
    needsSpans || standsIn(sheet, "date", "startTime") ? momentsOf(sheet, "startTime") : null;
  const spans = needsSpans ? spanReader(sheet) : null;
  const durations = readersOf(columns, "duration", (column) =>
    durationReader(rows, column, questions),
  );
  const earliest = addMonths(books.today, -12 * YEARS_BACK);

  function readWhen(row: RowReader<TimeField>) {
    const day = row.exact("date", dates, "is not a date");
    const given = row.exact("duration", durations, "is not a duration such as 1:30, 1.5 or 90m");
    if (day && given !== undefined) return { date: dayOf(day, books.timeZone), minutes: given };

    const clock = starts?.(row);
    const startsOn = clock?.date ?? day?.date;
    if (!startsOn) return { date: "", minutes: given };
    const { time = null, offset = null } = clock ?? day ?? {};
    const start = { date: startsOn, time, offset };
    return { date: dayOf(day ?? start, books.timeZone), minutes: given ?? spans?.(row, start) };
  }

  return (row: RowReader<TimeField>) => {
    const assistant = readPerson(row, "assistant") ?? null;
    const assistantEmail = toAddress(row.line("assistantEmail", 300) ?? "") || null;
    const { date, minutes } = readWhen(row);

    if (!assistant && !assistantEmail) row.refuse("This row has no assistant.");
    if (!date) row.refuse("This row has no date.");
    else if (date > books.today) row.refuse(`${formatCalendarDate(date)} is in the future.`);
    else if (date < earliest)
      row.refuse(`${formatCalendarDate(date)} is over ${YEARS_BACK} years ago.`);
    if (minutes === undefined)
      row.refuse(
        spans ? "This row needs a duration, or a start and an end." : "This row has no duration.",
      );
    else if (minutes > DAY_MINUTES)
      row.refuse("The duration is over 24 hours. If it is in minutes, write it like 90m.");
    return {
      date,
      minutes: minutes ?? 0,
      assistant,
      assistantEmail,
      client: row.name("client", NAME_LIMIT) ?? row.name("project", NAME_LIMIT) ?? null,
      clientEmail: toAddress(row.line("clientEmail", 300) ?? "") || null,
      note: readNote(row),
      isBillable: row.exact("isBillable", readYes, "is not yes or no") ?? null,
      isPaid: row.exact("isPaid", readYes, "is not yes or no") ?? null,
    };
  };
}

export type TimeValues = ReturnType<ReturnType<typeof timeReader>>;
