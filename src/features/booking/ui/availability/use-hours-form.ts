import { toast } from "sonner";
import { api, type Output } from "~/platform/api/client";
import { listOf } from "~/platform/text-rules";
import { formatCalendarDate } from "~/platform/time/format";
import type { FieldWords } from "~/ui/describe-conflict";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { hoursFormValues } from "../../availability/form-values";
import type { TimeRange } from "../../availability/free-slots";

export type Hours = Output<typeof api.booking.availability.getMine>;
export type HoursFormState = ReturnType<typeof useHoursForm>;

export const dayNames = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];

const sayRange = ({ from, to }: TimeRange) => `${from} to ${to}`;

function sayDates({ startsOn, endsOn, ranges }: Hours["overrides"][number]) {
  const dates = [...new Set([startsOn, endsOn].filter(Boolean))].map((date) =>
    formatCalendarDate(date),
  );
  return `${dates.join(" to ")}: ${listOf(ranges.map(sayRange)) || "No calls"}`;
}

const listWords: Record<string, FieldWords> = {
  weekly: {
    label: "Weekly hours",
    say: (weekly: Hours["weekly"]) =>
      weekly.map((range) => `${dayNames[range.day - 1]}: ${sayRange(range)}`).join("\n"),
  },
  overrides: {
    label: "Specific dates",
    say: (overrides: Hours["overrides"]) => overrides.map(sayDates).join("\n"),
  },
};

export function useHoursForm(hours: Hours) {
  return useApiForm({
    draft: "hours",
    values: hoursFormValues(hours),
    edit: (edit) => api.booking.availability.editMine(edit),
    wordsOf: (name) => listWords[name],
    onSaved: () => toast.success("Your hours are saved"),
  });
}
