// A daily report is not cut by anyone's midnight. It holds the difference between the records and
// what earlier reports counted, so a night shift, a forgotten day and a second report are all one case.
import { groupBy } from "~/platform/group-by";
import { sumOf } from "~/platform/sum-of";
import { earlierOf } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import { GENERAL_SUPPORT } from "../model";
import type { Counted, DayOfWork } from "./schemas";

type TimeRow = {
  id: string;
  wholeId: string;
  correctsId: string | null;
  clientId: string | null;
  taskId: string | null;
  taskTitle: string | null;
  note: string;
  isImported: boolean;
  workedOn: string;
  startsAt: Date | null;
  minutes: number;
};

type Records = {
  client: { id: string; timeZone: string };
  /** The first of the assistant's days that can still be reported. */
  fromOn: string;
  /** All of the assistant's time since then, since an adjustment can move it between clients. */
  time: TimeRow[];
  done: { id: string; title: string; completedAt: Date }[];
  waiting: DayOfWork["waiting"];
  earlier: Counted;
};

const movedHere = { taskId: null, taskTitle: null, note: "" };

/** Each entry with this client's share of it, after its adjustments. */
function entriesOf({ time, client }: Records) {
  const byId = new Map(time.map((row) => [row.id, row]));
  function originOf(row: TimeRow): TimeRow {
    const corrected = byId.get(row.correctsId ?? "");
    return corrected ? originOf(corrected) : row;
  }
  const rows = time
    .filter(({ clientId }) => clientId === client.id)
    .map((row) => ({ origin: originOf(row), minutes: row.minutes }))
    .filter(({ origin }) => !origin.isImported);
  return [...groupBy(rows, ({ origin }) => origin.wholeId)].flatMap(([id, parts]) => {
    const origin = parts[0]?.origin;
    if (!origin) return [];
    // Time that was moved here keeps nothing that was written about the other client.
    const { taskId, taskTitle, note } = origin.clientId === client.id ? origin : movedHere;
    return {
      ...{ id, taskId, workedOn: origin.workedOn },
      title: taskTitle ?? (note || GENERAL_SUPPORT),
      clientsDay: origin.startsAt ? dateIn(origin.startsAt, client.timeZone) : origin.workedOn,
      minutes: sumOf(parts, ({ minutes }) => minutes),
    };
  });
}

function changesInTime(records: Records) {
  const earlier = groupBy(records.earlier.entries, ({ id }) => id);
  const reported = (id: string) => sumOf(earlier.get(id) ?? [], ({ minutes }) => minutes);
  const entries = entriesOf(records).map((entry) => ({
    ...entry,
    minutes: entry.minutes - reported(entry.id),
  }));
  const gone = [...earlier].flatMap(([id, counts]) => {
    const workedOn = counts.at(-1)?.workedOn ?? "";
    const isGone = workedOn >= records.fromOn && !entries.some((entry) => entry.id === id);
    return isGone ? { id, workedOn, minutes: -reported(id) } : [];
  });
  return {
    added: entries.filter(({ minutes }) => minutes > 0),
    removed: [...entries, ...gone].filter(({ minutes }) => minutes < 0),
  };
}

/** Null if nothing is new. A correction alone waits for the next report. */
export function findUnreported(records: Records): { work: DayOfWork; counted: Counted } | null {
  const { client, earlier, waiting } = records;
  const { added, removed } = changesInTime(records);
  const timesReported = (id: string) =>
    earlier.tasks.filter((task) => task.id === id).map(({ completedAt }) => completedAt);
  const done = records.done
    .map((task) => ({ ...task, completedAt: task.completedAt.toISOString() }))
    .filter(({ id, completedAt }) => !timesReported(id).includes(completedAt));
  if (added.length === 0 && done.length === 0) return null;

  const total = (entries: { minutes: number }[]) => sumOf(entries, ({ minutes }) => minutes);
  const rest = added.filter(({ taskId }) => !done.some(({ id }) => id === taskId));
  const days = [
    ...added.map(({ clientsDay }) => clientsDay),
    ...done.map(({ completedAt }) => dateIn(completedAt, client.timeZone)),
  ];
  return {
    work: {
      sinceOn: days.reduce(earlierOf),
      done: done.map(({ id, title }) => ({
        ...{ taskId: id, title },
        minutes: total(added.filter(({ taskId }) => taskId === id)),
        isAgain: timesReported(id).length > 0,
      })),
      worked: [...groupBy(rest, ({ taskId, title }) => taskId ?? title).values()].flatMap(
        ([first, ...more]) =>
          first
            ? { taskId: first.taskId, title: first.title, minutes: total([first, ...more]) }
            : [],
      ),
      waiting,
      correctedMinutes: total(removed),
      minutes: total(added),
    },
    counted: {
      entries: [...added, ...removed].map(({ id, workedOn, minutes }) => ({
        id,
        workedOn,
        minutes,
      })),
      tasks: done.map(({ id, completedAt }) => ({ id, completedAt })),
    },
  };
}
