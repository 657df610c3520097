import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useFieldArray } from "react-hook-form";
import { orpc } from "~/platform/api/queries";
import { IconButton } from "~/ui/button";
import { Field, Input, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { TimeZoneOptions } from "~/ui/time-zone-options";
import { CallsOnDaysOff } from "./calls-on-days-off";
import { DateOverrides } from "./date-overrides";
import { RangeFields } from "./range-fields";
import { dayNames, type Hours, type HoursFormState, useHoursForm } from "./use-hours-form";

function WeeklyHours({ form }: { form: HoursFormState }) {
  const { fields, append, remove } = useFieldArray({ control: form.control, name: "weekly" });

  return dayNames.map((dayName, dayIndex) => {
    const day = dayIndex + 1;
    const ranges = fields.map((range, index) => ({ ...range, index })).filter((r) => r.day === day);
    return (
      <div
        key={day}
        role="group"
        aria-label={dayName}
        className="grid grid-cols-[1fr_auto] items-start gap-x-2 border-t px-4 py-2 md:grid-cols-[7rem_1fr_auto]"
      >
        <b className="flex h-8.5 items-center max-md:h-11">{dayName}</b>
        <div className="grid gap-2 max-md:order-last max-md:col-span-full">
          {ranges.length === 0 && (
            <span className="flex items-center text-ink-muted md:h-8.5">No calls</span>
          )}
          {ranges.map(({ id, index }) => (
            <RangeFields
              key={id}
              form={form}
              name={`weekly.${index}`}
              label={dayName}
              onRemove={() => remove(index)}
            />
          ))}
        </div>
        <IconButton
          label={`Add hours on ${dayName}`}
          onClick={() =>
            append(
              ranges.length
                ? { day, from: "18:00", to: "20:00" }
                : { day, from: "09:00", to: "17:00" },
            )
          }
        >
          <Plus />
        </IconButton>
      </div>
    );
  });
}

function HoursFields({ hours }: { hours: Hours }) {
  const form = useHoursForm(hours);
  const number = (name: "noticeHours" | "bufferMinutes" | "horizonDays") => (
    <Input type="number" inputMode="numeric" {...form.register(name, { valueAsNumber: true })} />
  );

  return (
    <form noValidate onSubmit={form.onSubmit}>
      <PanelBody>
        <Field label="Time zone" error={form.errorOf("timeZone")} className="max-w-sm">
          <Select {...form.register("timeZone")}>
            <TimeZoneOptions current={hours.timeZone} />
          </Select>
        </Field>
      </PanelBody>
      <WeeklyHours form={form} />
      <DateOverrides form={form} />
      <div className="grid gap-4 border-t p-4 sm:grid-cols-2">
        <Field
          label="Minimum notice (hours)"
          hint="Clients cannot book sooner than this."
          error={form.errorOf("noticeHours")}
        >
          {number("noticeHours")}
        </Field>
        <Field
          label="Buffer (minutes)"
          hint="Kept free around each call."
          error={form.errorOf("bufferMinutes")}
        >
          {number("bufferMinutes")}
        </Field>
        <Field
          label="Booking window (days)"
          hint="How far ahead clients can book."
          error={form.errorOf("horizonDays")}
        >
          {number("horizonDays")}
        </Field>
        <Field
          label="Maximum calls per day"
          hint="Leave it empty for no limit."
          error={form.errorOf("dailyCap")}
        >
          <Input inputMode="numeric" {...form.register("dailyCap")} />
        </Field>
        <Field
          label="Meeting link"
          hint="Your Zoom, Meet or Teams room. It is in each invitation, and changing it emails the guests of your upcoming calls."
          error={form.errorOf("meetingUrl")}
          className="col-span-full"
        >
          <Input inputMode="url" {...form.register("meetingUrl")} />
        </Field>
        <CallsOnDaysOff />
        <FormFooter form={form} label="Save hours" />
      </div>
    </form>
  );
}

export function HoursForm() {
  const query = useQuery(orpc.booking.availability.getMine.queryOptions());
  return (
    <Panel>
      <PanelHeader title="Your hours" note="When clients can book a call" />
      <Loaded query={query} what="your hours">
        {(hours) => <HoursFields hours={hours} />}
      </Loaded>
    </Panel>
  );
}
