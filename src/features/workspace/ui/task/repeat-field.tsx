import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { fieldProblems } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { formatInstant, ordinal } from "~/platform/time/format";
import type { SideName } from "../../files/model";
import { Button } from "../controls/button";
import { Field, Problem } from "../controls/field";
import { readSchedule, type Schedule, weekdays, writeSchedule } from "./schedule";

const OTHER = "other";
const units: Record<string, string> = { DAILY: "day", WEEKLY: "week", MONTHLY: "month" };
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

type RepeatFieldProps = {
  side: SideName;
  clientId: string;
  /** An RRULE, or blank for none. */
  value: string;
  onChange: (rule: string) => void;
  /** The first task's due date, or the next one's for a repeat that is running. It may be blank. */
  dueOn: string;
  /** The running repeat that is being changed. */
  repeatId?: string;
  /** Offers "Does not repeat". */
  isOptional?: boolean;
  error?: string;
};

/** "Mon, Mar 8" */
const shortDate = (date: string) =>
  formatInstant(`${date}T00:00:00Z`, "UTC", { weekday: "short", month: "short", day: "numeric" });

type Proposal = Omit<RepeatFieldProps, "onChange">;

export function usePreview({ side, clientId, value, dueOn, repeatId }: Proposal) {
  return useQuery(
    orpc[side].repeats.preview.queryOptions({
      input: { clientId, repeat: value, dueOn, repeatId },
      placeholderData: keepPreviousData,
    }),
  );
}

function Preview(proposal: Proposal) {
  const { data, error } = usePreview(proposal);
  const [problem] = Object.values(fieldProblems(error));
  if (problem) return <Problem>{problem}</Problem>;
  return (
    <p className="ws-preview" aria-live="polite">
      {error && "We couldn’t load the dates just now."}
      {!error && data && (
        <>
          <b>{data.words}.</b> Due{" "}
          {data.dates.map((date) => shortDate(date).replaceAll(" ", "\u00a0")).join(" · ")}
        </>
      )}
    </p>
  );
}

type PartsProps = { schedule: Schedule; change: (changes: Partial<Schedule>) => void };

function ScheduleParts({ schedule: { frequency, interval, days, monthDay }, change }: PartsProps) {
  const toggle = (day: string) =>
    change({ days: days.includes(day) ? days.filter((one) => one !== day) : [...days, day] });
  return (
    <>
      <Field label="Every">
        {(wiring) => (
          <select
            {...wiring}
            value={interval}
            onChange={({ target }) => change({ interval: Number(target.value) })}
          >
            {[...new Set([...upTo(12), interval])].map((count) => (
              <option key={count} value={count}>
                {countOf(count, units[frequency] ?? "")}
              </option>
            ))}
          </select>
        )}
      </Field>
      {frequency === "WEEKLY" && (
        <div className="ws-days" role="group" aria-label="On these days">
          {Object.entries(weekdays).map(([day, name]) => (
            <Button
              key={day}
              aria-label={name}
              aria-pressed={days.includes(day)}
              onClick={() => toggle(day)}
            >
              {name.slice(0, 3)}
            </Button>
          ))}
        </div>
      )}
      {frequency === "MONTHLY" && (
        <Field label="Day of the month">
          {(wiring) => (
            <select
              {...wiring}
              value={monthDay}
              onChange={({ target }) => change({ monthDay: target.value })}
            >
              <option value="">Same day each time</option>
              <option value="-1">The last day</option>
              {upTo(31).map((day) => (
                <option key={day} value={day}>
                  The {ordinal(day)}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
    </>
  );
}

/** A schedule in plain words. A rule that it cannot express stays as it is until another is chosen. */
export function RepeatField(props: RepeatFieldProps) {
  const { value, onChange, isOptional, error } = props;
  const schedule = readSchedule(value);
  const [otherRule, setOtherRule] = useState("");
  if (value && !schedule && value !== otherRule) setOtherRule(value);

  const choose = (choice: string) =>
    onChange(choice === OTHER ? otherRule : choice && `FREQ=${choice}`);
  return (
    <div className="ws-fields ws-repeat-field">
      <Field label="Repeats" error={error}>
        {(wiring) => (
          <select
            {...wiring}
            value={schedule?.frequency ?? (value && OTHER)}
            onChange={({ target }) => choose(target.value)}
          >
            {isOptional && <option value="">Does not repeat</option>}
            <option value="DAILY">Daily</option>
            <option value="WEEKLY">Weekly</option>
            <option value="MONTHLY">Monthly</option>
            {otherRule && <option value={OTHER}>Its own schedule</option>}
          </select>
        )}
      </Field>
      {schedule && (
        <ScheduleParts
          schedule={schedule}
          change={(changes) => onChange(writeSchedule({ ...schedule, ...changes }))}
        />
      )}
      {value && !error && <Preview {...props} />}
    </div>
  );
}
