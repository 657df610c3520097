import { Temporal } from "temporal-polyfill";
import { DAY_MS, SECOND_MS } from "~/platform/time/durations";
import type { Questions } from "./questions";
import { quoted } from "./refusals";
import type { Row } from "./rows";

/** A calendar date, with the time of day and the offset from UTC if the cell gave them. */
export type TypedDate = { date: string; time: string | null; offset: string | null };

type Order = "day-first" | "month-first";

const months =
  "january february march april may june july august september october november december".split(
    " ",
  );
const timeAtEnd =
  /(?:t|,? (?:at )?)(\d{1,2})(?::(\d\d)(?::(\d\d)(\.\d+)?)?|(?= ?[ap]))(?: ?([ap])\.?m\.?)? ?(z|(?:utc|gmt)? ?[+-]\d\d(?::?\d\d)?|utc|gmt)?$/;
const yearLast = /^(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4}|\d\d)$/;
const two = (value: number | string) => String(value).padStart(2, "0");

/** A spreadsheet counts days from the end of 1899. These are the years 1982 to 2064. */
function fromSerial(text: string): string {
  if (!/^[3-5]\d{4}([.,]\d+)?$/.test(text)) return text;
  const seconds = Math.round((Number(text.replace(",", ".")) * DAY_MS) / SECOND_MS);
  const iso = new Date(Date.UTC(1899, 11, 30) + seconds * SECOND_MS).toISOString();
  return iso.replace(/(T00:00:00)?\.000Z$/, "").toLowerCase();
}

function splitTime(cell: string) {
  const text = fromSerial(cell.slice(0, 80).normalize("NFKC").toLowerCase().replace(/\s+/g, " "));
  const found = timeAtEnd.exec(text);
  if (!found) return { day: text, time: null, offset: null };

  const [, hours, minutes = "00", seconds = "00", fraction = "", half, zone] = found;
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return null;
  const [, offsetHours = "+00", offsetMinutes = "00"] =
    /([+-]\d\d):?(\d\d)?/.exec(zone ?? "") ?? [];
  if (Math.abs(Number(offsetHours)) > 14 || Number(offsetMinutes) > 59) return null;
  return {
    day: text.slice(0, found.index),
    time: `${two(hour)}:${minutes}:${seconds}${fraction.slice(0, 4)}`,
    offset: zone ? `${offsetHours}:${offsetMinutes}` : null,
  };
}

/** A time with no date, such as 9:00, 5 pm or 17. A spreadsheet may put its day zero before one. */
export function readTimeOfDay(cell: string): Omit<TypedDate, "date"> | null {
  const clock = cell
    .replace(/^(1899-12-3[01]|1904-01-01)[T ]/, "")
    .replace(/^\d\d?$/, "$&:00")
    .replace(/^24(?=(:00)+$)/, "0");
  const parts = splitTime(` ${clock}`);
  return parts?.time && parts.day === "" ? { time: parts.time, offset: parts.offset } : null;
}

function toDate(yearText: string | undefined, month: number, day: number): string | null {
  const typed = Number(yearText);
  const year = yearText?.length === 2 ? typed + (typed < 70 ? 2000 : 1900) : typed;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= 1970 && year < 2200 ? `${year}-${two(month)}-${two(day)}` : null;
}

function readDay(text: string, order: Order | null): string | null {
  const iso =
    /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (iso) return toDate(iso[1], Number(iso[2]), Number(iso[3]));

  const numeric = yearLast.exec(text);
  if (numeric) {
    const [first, second] = [Number(numeric[1]), Number(numeric[2])];
    if (first > 12 || first === second) return toDate(numeric[3], second, first);
    if (second > 12 || order === "month-first") return toDate(numeric[3], first, second);
    return order && toDate(numeric[3], second, first);
  }

  const words = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b/g, "")
    .match(/[a-z]+|\d+/g);
  const name = words?.find((word) => /^[a-z]{3}/.test(word));
  const [day, year] = words?.filter((word) => word !== name) ?? [];
  if (!name || words?.length !== 3) return null;
  const month = months.findIndex((month) => month.startsWith(name)) + 1;
  return day?.length === 4 ? toDate(day, month, Number(year)) : toDate(year, month, Number(day));
}

/** Day or month first: what the column's own dates prove, or else what the owner answers. */
function findOrder(rows: Row[], column: { index: number; header: string }, questions: Questions) {
  const proven = new Set<Order>();
  let open: { row: number; day: string } | undefined;
  for (const { number, cells } of rows) {
    const day = splitTime(cells[column.index] ?? "")?.day ?? "";
    if (!yearLast.test(day)) continue;
    const asDayFirst = readDay(day, "day-first");
    if (asDayFirst !== readDay(day, "month-first")) open ??= { row: number, day };
    else if (asDayFirst && asDayFirst.slice(5, 7) !== asDayFirst.slice(8)) {
      proven.add(Number.parseInt(day) > 12 ? "day-first" : "month-first");
    }
  }
  if (!open) return null;
  if (proven.size === 1) return [...proven][0] ?? null;

  const { row, day } = open;
  const option = (value: Order, name: string) => {
    const date = Temporal.PlainDate.from(readDay(day, value) ?? "2000-01-01");
    return { value, label: `${date.toLocaleString("en-US", { dateStyle: "long" })} (${name})` };
  };
  return questions.ask({
    id: `dates-${column.index + 1}`,
    text: `In the column ${quoted(column.header)}, which date is ${day} (row ${row})?`,
    options: [option("month-first", "month first"), option("day-first", "day first")],
    isRequired: true,
  }) as Order | null;
}

/** Reads the dates of one column. A cell that is no date gives null. */
export function dateReader(...column: Parameters<typeof findOrder>) {
  const order = findOrder(...column);
  return (cell: string): TypedDate | null => {
    const parts = splitTime(cell);
    const date = parts && readDay(parts.day, order);
    return date ? { date, time: parts.time, offset: parts.offset } : null;
  };
}

/** Places typed dates in a zone. A bare date becomes noon, which is that day almost everywhere. */
export function instantsIn(timeZone: string) {
  // Working out an offset is slow, and it holds for a whole day unless the clocks change.
  const offsets = new Map<string, string>();
  function offsetAt(local: string): string {
    const offset =
      offsets.get(local) ?? Temporal.PlainDateTime.from(local).toZonedDateTime(timeZone).offset;
    offsets.set(local, offset);
    return offset;
  }
  return ({ date, time, offset }: TypedDate): Date => {
    const local = `${date}T${time ?? "12:00:00"}`;
    if (offset) return new Date(local + offset);
    const atDawn = offsetAt(`${date}T00:00`);
    const zoned = atDawn === offsetAt(`${date}T23:59`) ? atDawn : offsetAt(local);
    return new Date(local + zoned.slice(0, 6));
  };
}
