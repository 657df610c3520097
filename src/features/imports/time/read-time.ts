import { DAY_MINUTES } from "~/features/hours/model";
import { toLine } from "~/platform/schemas";
import { toAddress } from "~/platform/text-rules";
import { addMonths } from "~/platform/time/dates";
import { dateIn, formatCalendarDate } from "~/platform/time/format";
import { spelled, type Spellings } from "../reader/columns";
import { dateReader, type TypedDate } from "../reader/dates";
import { durationReader } from "../reader/durations";
import { readersOf, type RowReader } from "../reader/row-reader";
import {
  ASSISTANT,
  EMAIL,
  NAME_LIMIT,
  personSpellings,
  readPerson,
  readYes,
  type Sheet,
} from "../records/values";

const NOTE_LIMIT = 300;
const YEARS_BACK = 10;

export const timeFieldLabels = {
  date: "Date",
  assistant: "Assistant",
  firstName: "Assistant’s First Name",
  lastName: "Assistant’s Last Name",
  assistantEmail: "Assistant’s Email",
  client: "Client",
  clientEmail: "Client’s Email",
  project: "Project (where there is no client)",
  duration: "Duration",
  description: "Note (the client reads it)",
  isBillable: "Billable",
  isPaid: "Assistant Was Paid",
};
export type TimeField = keyof typeof timeFieldLabels;

// Toggl and Clockify give the assistant as User or Member, and Harvest by First and Last Name.
export const timeSpellings: Spellings<TimeField> = {
  ...personSpellings,
  date: spelled(
    "(?:work |spent |entry )?date(?: worked)?|start date|worked on",
    "day",
    "start(?:ed)?(?: at)?",
  ),
  assistant: spelled(`(?:${ASSISTANT}|user)(?: name)?`, "(?:full )?name|person|who"),
  assistantEmail: spelled(`(?:(?:${ASSISTANT}|user)s? )?${EMAIL}`),
  client: spelled("(?:client|customer)(?: name)?", "business|company"),
  clientEmail: spelled(`(?:client|customer)s? ${EMAIL}`),
  project: spelled("project(?: name)?"),
  duration: spelled(
    "duration(?: h| hours| minutes| mins?| seconds)?",
    "(?:total )?(?:hours|hrs)(?: worked| logged| spent)?",
    "duration decimal|time (?:h|decimal|spent|worked|tracked)|minutes|mins|seconds",
    "time",
  ),
  description: spelled("description|notes?|comments?|details|work done", "task|activity"),
  isBillable: spelled("(?:is )?billable"),
  isPaid: spelled(`(?:${ASSISTANT} )?(?:was |already )?paid(?: out)?`),
};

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
  const dates = readersOf(columns, "date", (column) => {
    const read = dateReader(rows, column, questions);
    return (cell) => {
      const typed = read(cell);
      return typed && dayOf(typed, books.timeZone);
    };
  });
  const durations = readersOf(columns, "duration", (column) =>
    durationReader(rows, column, questions),
  );
  const earliest = addMonths(books.today, -12 * YEARS_BACK);

  return (row: RowReader<TimeField>) => {
    const assistant = readPerson(row, "assistant") ?? null;
    const assistantEmail = toAddress(row.line("assistantEmail", 300) ?? "") || null;
    const date = row.exact("date", dates, "is not a date") ?? "";
    const minutes = row.exact("duration", durations, "is not a duration such as 1:30, 1.5 or 90m");

    if (!assistant && !assistantEmail) row.refuse("This row has no assistant.");
    if (!date) row.refuse("This row has no date.");
    else if (date > books.today) row.refuse(`${formatCalendarDate(date)} is in the future.`);
    else if (date < earliest)
      row.refuse(`${formatCalendarDate(date)} is over ${YEARS_BACK} years ago.`);
    if (minutes === undefined) row.refuse("This row has no duration.");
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
