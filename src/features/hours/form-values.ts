import { formatInstant } from "~/platform/time/format";
import { formatMinutes } from "./duration";

type Details = { work: string; taskId: string | null; note: string };

export const detailsFormValues = ({ work, taskId, note }: Details) => ({
  work,
  taskId: taskId ?? "",
  note,
});

type Entry = Details & {
  workedOn: string;
  minutes: number;
  startsAt: Date | null;
  endsAt: Date | null;
};

export function entryFormValues(entry: Entry, timeZone: string) {
  const timeOf = (at: Date | null) =>
    at ? formatInstant(at, timeZone, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }) : "";
  return {
    ...detailsFormValues(entry),
    workedOn: entry.workedOn,
    duration: entry.startsAt ? "" : formatMinutes(entry.minutes),
    from: timeOf(entry.startsAt),
    to: timeOf(entry.endsAt),
  };
}

export const adjustmentFormValues = (entry: { adjustedWork: string; adjustedMinutes: number }) => ({
  work: entry.adjustedWork,
  duration: formatMinutes(entry.adjustedMinutes),
  reason: "",
});
