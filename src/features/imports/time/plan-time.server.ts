import { formatHours } from "~/features/hours/duration";
import { DAY_MINUTES } from "~/features/hours/model";
import { groupBy } from "~/platform/group-by";
import { countOf } from "~/platform/text-rules";
import { addDays, type DateRange, earlierOf, laterOf } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import type { Questions } from "../reader/questions";
import type { Books } from "../records/books.server";
import { clientLabel, mentionOf, OWN_TIME, personIn } from "../records/names.server";
import type { FileKind, Planning } from "../records/plan-file.server";
import { factsOf, type ReadRow, settle } from "../records/planned-row";
import { type TimeField, timeFieldLabels, timeSpellings } from "./fields";
import { timeReader, type TimeValues } from "./read-time";
import type { NewTime } from "./write-time.server";

/** How far back the last pay day may be chosen. A Paid column says it for any row. */
const PAY_DAYS = 62;

type TimeRow = ReadRow<TimeValues>;
type Matched = { row: TimeRow; entry: NewTime };

const clientIn = ({ values }: TimeRow) => mentionOf(values.client, values.clientEmail);

function rangeOf(rows: TimeRow[]): DateRange {
  const dates = rows.map(({ values }) => values.date);
  return { startsOn: dates.reduce(earlierOf), endsOn: dates.reduce(laterOf) };
}

/** The last day that assistants were paid for in the old system. By default, all time is paid. */
function askPaidUntil(rows: TimeRow[], questions: Questions): string {
  const open = rows.filter(({ values }) => values.isPaid === null);
  if (open.length === 0) return "";
  const { startsOn, endsOn } = rangeOf(open);
  const days = Array.from({ length: PAY_DAYS }, (_, back) => addDays(endsOn, -1 - back));
  const answer = questions.ask({
    id: "paid-until",
    text: "Have your assistants been paid for this time? Unpaid time goes into your next pay run.",
    options: [
      { value: "none", label: "None of it has been paid" },
      ...days
        .filter((day) => day >= startsOn)
        .map((value) => ({
          value,
          label: `Paid up to and including ${formatCalendarDate(value)}`,
        })),
    ],
    isRequired: false,
    unanswered: "All of it has been paid",
  });
  return answer === "none" ? "" : (answer ?? endsOn);
}

/** Some trackers mark all time as not billable until rates are set up, so the admin decides. */
function leavesOutUnbillable(rows: TimeRow[], questions: Questions): boolean {
  const count = rows.filter(
    (row) => row.values.isBillable === false && clientIn(row).length > 0,
  ).length;
  if (count === 0) return false;
  const answer = questions.ask({
    id: "not-billable",
    text: `${countOf(count, "row is", "rows are")} marked as not billable. Should that time count toward the client’s hours?`,
    options: [{ value: "free", label: "No: import it as the agency’s own time" }],
    isRequired: false,
    unanswered: "Yes: count it like any other time",
  });
  return answer === "free";
}

async function match(rows: TimeRow[], { names, questions }: Planning<TimeField>) {
  const paidUntil = askPaidUntil(rows, questions);
  const isFree = leavesOutUnbillable(rows, questions);
  const findAssistant = names.assistants();
  const findClient = await names.clients(rows.map(clientIn), { allowsNone: true });

  const matched: Matched[] = [];
  rows.forEach((row) => {
    const { date, minutes, note, isPaid, isBillable, assistant: name, assistantEmail } = row.values;
    if (minutes === 0) {
      settle(row, "skipped", "The duration is zero minutes.");
      return;
    }
    const assistant = personIn(row, findAssistant(mentionOf(name, assistantEmail)));
    const isOwn = clientIn(row).length === 0 || (isFree && isBillable === false);
    const found = isOwn ? OWN_TIME : findClient(clientIn(row));
    if (!assistant) return;
    const client = found === OWN_TIME ? null : personIn(row, found);
    if (client === undefined) return;

    if (clientIn(row).length === 0)
      row.warnings.push("This row has no client, so it counts as training.");
    const isPaidInOldBooks = isPaid ?? date <= paidUntil;
    const entry = {
      assistantId: assistant.id,
      clientId: client?.id ?? null,
      workedOn: date,
      minutes,
      note,
      isPaidInOldBooks,
    };
    matched.push({ row, entry });
    row.describe = () => ({
      title: assistant.name,
      subtitle: client ? `for ${clientLabel(client)}` : "for no client",
      facts: factsOf({
        Date: formatCalendarDate(date),
        Time: formatHours(minutes),
        Pay: isPaidInOldBooks ? "Already paid" : "Unpaid",
        Note: note,
      }),
    });
  });
  return matched;
}

type Entry = Omit<NewTime, "isPaidInOldBooks">;
const dayKey = ({ assistantId, workedOn }: Entry) => `${assistantId} ${workedOn}`;
const lengthKey = (entry: Entry) => `${dayKey(entry)} ${entry.minutes}`;

/** Each entry that is here stands for one row, so two like hours on one day stay two. */
function skipWhatIsHere(matched: Matched[], existing: Entry[]): Matched[] {
  const unclaimed = new Map<string, Entry[]>();
  for (const entry of existing) {
    if (!unclaimed.get(lengthKey(entry))?.push(entry)) unclaimed.set(lengthKey(entry), [entry]);
  }
  function claim({ row, entry }: Matched, isSame: (here: Entry) => boolean): boolean {
    const alike = unclaimed.get(lengthKey(entry)) ?? [];
    const at = alike.findIndex(isSame);
    if (at < 0) return false;
    alike.splice(at, 1);
    settle(row, "skipped", "This time entry already exists.");
    return true;
  }
  return matched
    .filter(
      (one) =>
        !claim(
          one,
          ({ clientId, note }) => clientId === one.entry.clientId && note === one.entry.note,
        ),
    )
    .filter((one) => {
      const { row, entry } = one;
      // The note may have been edited since, or the admin may have answered differently about time
      // that is not billable.
      const isHere = claim(
        one,
        ({ clientId, note }) =>
          clientId === entry.clientId || (row.values.isBillable === false && note === entry.note),
      );
      if (isHere)
        row.warnings.push(
          "This row differs slightly from the existing entry. If it is separate work, add it to the assistant’s timesheet.",
        );
      return !isHere;
    });
}

/** One assistant's year at a time, so that no statement is long. */
async function findExisting(matched: Matched[], books: Books) {
  const years = groupBy(
    matched,
    ({ entry }) => `${entry.assistantId} ${entry.workedOn.slice(0, 4)}`,
  );
  const found = [];
  for (const year of years.values()) {
    const assistantIds = [...new Set(year.map(({ entry }) => entry.assistantId))];
    found.push(await books.findTime(assistantIds, rangeOf(year.map(({ row }) => row))));
  }
  return found.flat();
}

async function addWhatIsNew(matched: Matched[], books: Books) {
  const existing = await findExisting(matched, books);
  const dayMinutes = new Map<string, number>();
  for (const entry of existing) {
    dayMinutes.set(dayKey(entry), (dayMinutes.get(dayKey(entry)) ?? 0) + entry.minutes);
  }

  const firstRows = new Map<string, number>();
  const worked = existing.filter(({ kind }) => kind !== "adjustment");
  skipWhatIsHere(matched, worked).forEach(({ row, entry }) => {
    const total = (dayMinutes.get(dayKey(entry)) ?? 0) + entry.minutes;
    if (total > DAY_MINUTES) {
      settle(row, "refused", "This row would give the assistant more than 24 hours in one day.");
      return;
    }
    dayMinutes.set(dayKey(entry), total);

    const typed = row.cells.join("\n");
    const first = firstRows.get(typed);
    if (first) row.warnings.push(`This row is the same as row ${first}. Both will be imported.`);
    else firstRows.set(typed, row.number);
    row.reason = "New time entry.";
    row.work = entry;
  });
}

export const timeFile: FileKind<TimeField, TimeValues> = {
  fieldLabels: timeFieldLabels,
  spellings: timeSpellings,
  needs: {
    "the date": ["date", "startTime"],
    "the assistant": ["assistant", "firstName", "assistantEmail"],
    "the client": ["client", "clientEmail", "project"],
    "the duration": ["duration", "endTime", "endDate"],
  },
  reader: timeReader,
  titleOf: ({ assistant, assistantEmail }) => assistant ?? assistantEmail ?? "",

  async decide(rows, planning) {
    const matched = await match(rows, planning);
    if (matched.length > 0) await addWhatIsNew(matched, planning.books);
    const added = matched.filter(({ row }) => row.work);
    if (added.length === 0) return {};

    const hoursOf = (some: Matched[]) =>
      formatHours(some.reduce((sum, { entry }) => sum + entry.minutes, 0));
    const unpaid = added.filter(({ entry }) => !entry.isPaidInOldBooks);
    const { startsOn, endsOn } = rangeOf(added.map(({ row }) => row));
    const pay =
      unpaid.length > 0
        ? `${hoursOf(unpaid)} of it will be in your next pay run.`
        : "None of it will be included in a pay run.";
    return {
      total: `This adds ${hoursOf(added)}, from ${formatCalendarDate(startsOn)} to ${formatCalendarDate(endsOn)}. ${pay}`,
    };
  },
};
