import { readMinutes } from "~/features/hours/duration";
import { plainWords } from "./columns";
import type { Questions } from "./questions";
import { quoted } from "./refusals";
import type { Row } from "./rows";

type Column = { index: number; header: string };

const minutesPer = { hours: 60, minutes: 1, seconds: 1 / 60, days: 24 * 60 };
/** "clock" is 1.30 for an hour and a half. */
type Unit = keyof typeof minutesPer | "clock";

const bare = /^(\d{0,7})(?:[.,](\d{1,20}))?(e[+-]?\d\d?)?$/i;
const toNumber = (cell: string) => Number(cell.replace(",", "."));
const tidy = (cell: string) => cell.slice(0, 60).normalize("NFKC").toLowerCase().trim();

/** A spreadsheet keeps 1:30 as a time of day, on the day from which it counts its dates. */
function asClock(text: string): string {
  const [, day, hours = "", rest = "", half] =
    /^(?:(1899-12-3[01]|190[04]-01-01)[t ])?(\d\d?)(:\d\d(?::\d\d)?)(?:\.\d+)?(?: ?([ap])m)?$/.exec(
      text,
    ) ?? [];
  if (!rest) return text.replace(/^pt(?=\d)/, "");
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const isNextDay = day === "1899-12-31" || day === "1900-01-01";
  return `${hour + (isNextDay ? 24 : 0)}${rest}`;
}

const withSeconds =
  /^(?:(\d{1,4}) ?h(?:rs?|ours?)?,? ?)?(?:(\d{1,5}) ?m(?:ins?|inutes?)?,? ?)?(\d{1,7})(?:\.\d+)? ?s(?:ecs?|econds?)?$/;
const minutesAndSeconds = /^()(\d{1,4}):([0-5]\d) ?m(?:ins?|inutes?)?$/;

/** What trackers write and nobody types: Toggl's "42:10 min" and "50 sec", or "1h 5m 30s". */
function readToTheSecond(text: string): number | null {
  const [, hours = "", minutes = "", seconds] =
    withSeconds.exec(text) ?? minutesAndSeconds.exec(text) ?? [];
  if (!seconds) return null;
  return Number(hours) * 60 + Number(minutes) + Math.round(Number(seconds) / 60);
}

function unitNamed(header: string): Unit | null {
  const words = plainWords(header);
  if (/\b(h|hrs?|hours?|decimal|stunden)\b|hours/.test(words)) return "hours";
  if (/\b(m|mins?)\b|minutes/.test(words)) return "minutes";
  return /\b(s|secs?)\b|seconds/.test(words) ? "seconds" : null;
}

/** What else than hours the column's bare numbers may well be, with a cell that shows it. */
function findDoubt(numbers: { row: number; cell: string }[], isNamed: boolean) {
  const find = (pattern: RegExp) => numbers.find(({ cell }) => pattern.test(cell));
  const all = (pattern: RegExp) => numbers.every(({ cell }) => pattern.test(cell));

  const quarter = find(/[.,](15|30?|45)$/);
  if (quarter && find(/[.,](15|30|45)$/) && all(/^\d*([.,](00?|15|30?|45))?$/)) {
    return { ...quarter, others: ["clock"] as const };
  }
  const fraction = find(/^0?[.,]\d{4}|e-/);
  if (fraction && numbers.every(({ cell }) => toNumber(cell) < 0.5)) {
    return { ...fraction, others: ["days"] as const };
  }
  const large = numbers.find(({ cell }) => toNumber(cell) >= 10);
  return large && !isNamed && all(/^\d+([.,]0+)?$/)
    ? { ...large, others: ["minutes", "seconds"] as const }
    : null;
}

const unitLabels: Record<Unit, string> = {
  hours: "Hours",
  minutes: "Minutes",
  seconds: "Seconds",
  days: "A fraction of a day, the way spreadsheets store time",
  clock: "Hours and minutes, so that 1.30 is an hour and a half",
};

function findUnit(rows: Row[], { index, header }: Column, questions: Questions): Unit {
  const named = unitNamed(header);
  if (named && named !== "hours") return named;
  const numbers = rows
    .map(({ number, cells }) => ({ row: number, cell: tidy(cells[index] ?? "") }))
    .filter(({ cell }) => cell !== "" && bare.test(cell));
  const doubt = /decimal/i.test(header) ? null : findDoubt(numbers, named !== null);
  if (!doubt) return "hours";

  const answer = questions.ask({
    id: `durations-${index + 1}`,
    text: `In the column ${quoted(header)}, what is ${doubt.cell} (row ${doubt.row})?`,
    options: (["hours", ...doubt.others] as const).map((value) => ({
      value,
      label: unitLabels[value],
    })),
    isRequired: true,
  });
  return (answer as Unit | null) ?? "hours";
}

/** Reads the durations of one column, to the nearest minute: 1:30, 1.5, 1,5, 90m or 1h 30m. */
export function durationReader(...column: Parameters<typeof findUnit>) {
  const unit = findUnit(...column);
  const hasNoHours = /(?<!:)\bm+:ss\b/i.test(column[1].header);
  return (cell: string): number | null => {
    const text = tidy(cell);
    const [isBare, whole, part = ""] = bare.exec(text) ?? [];
    if (!isBare) {
      const clock = hasNoHours && /^\d+:\d\d$/.test(text) ? `${text} min` : asClock(text);
      return readToTheSecond(clock) ?? readMinutes(clock);
    }
    if (unit === "clock") return Number(whole) * 60 + Number(part.padEnd(2, "0"));
    // 1,200 minutes may be twenty hours, or just over a minute.
    if (unit !== "hours" && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return null;
    const minutes = Math.round(toNumber(text) * minutesPer[unit]);
    return Number.isSafeInteger(minutes) ? minutes : null;
  };
}
