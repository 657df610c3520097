import { toast } from "sonner";
import { api, type Output } from "~/platform/api/client";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { TimeRange } from "../../availability/free-slots";

export type Hours = Output<typeof api.booking.availability.getMine>;
export type HoursFormState = ReturnType<typeof useHoursForm>;

// A time input has no 24:00, and midnight as an end means the same.
const forInput = <Range extends TimeRange>(range: Range) => ({
  ...range,
  to: range.to.replace("24:", "00:"),
});

export function useHoursForm(hours: Hours) {
  return useApiForm({
    draft: "hours",
    values: {
      ...hours,
      weekly: hours.weekly.map(forInput),
      overrides: hours.overrides.map((dates) => ({ ...dates, ranges: dates.ranges.map(forInput) })),
      meetingUrl: hours.meetingUrl ?? "",
      dailyCap: hours.dailyCap?.toString() ?? "",
    },
    submit: ({ dailyCap, overrides, ...values }) =>
      api.booking.availability.setMine({
        ...values,
        dailyCap: dailyCap === "" ? null : Number(dailyCap),
        overrides: overrides.map((dates) => ({ ...dates, endsOn: dates.endsOn || dates.startsOn })),
      }),
    onSaved: () => toast.success("Your hours are saved"),
  });
}
