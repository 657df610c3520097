import { useState } from "react";
import { useNavigate } from "react-router";
import { addDays, addMonths, type DateRange } from "~/platform/time/dates";
import { Button } from "~/ui/button";
import { Field, Input, Select } from "~/ui/field";
import { useAsked } from "./use-asked";

function presetsFor(today: string): [label: string, range: DateRange][] {
  const until = (startsOn: string) => ({ startsOn, endsOn: today });
  const first = addMonths(today, 0, 1);
  return [
    ["Last 30 days", until(addDays(today, -29))],
    ["Last 90 days", until(addDays(today, -89))],
    ["Last 12 months", until(addDays(addMonths(today, -12), 1))],
    ["This month", until(first)],
    ["Last month", { startsOn: addMonths(first, -1), endsOn: addDays(first, -1) }],
    ["This year", until(`${today.slice(0, 4)}-01-01`)],
  ];
}

type RangePickerProps = { range: DateRange; today: string; problems: Record<string, string> };

export function RangePicker({ range, today, problems }: RangePickerProps) {
  const { pathWith } = useAsked();
  const navigate = useNavigate();
  const [typed, setTyped] = useState(range);
  const presets = presetsFor(today);
  const current = presets.find(
    ([, one]) => one.startsOn === typed.startsOn && one.endsOn === typed.endsOn,
  );

  function show(next: DateRange) {
    setTyped(next);
    void navigate(pathWith({ from: next.startsOn, to: next.endsOn }), { preventScrollReset: true });
  }
  const dateField = (label: string, part: keyof DateRange, error?: string) => (
    <Field label={label} error={error} className="md:w-40">
      <Input
        type="date"
        required
        max={today}
        value={typed[part]}
        onChange={({ target }) => setTyped({ ...typed, [part]: target.value })}
      />
    </Field>
  );

  return (
    <form
      className="grid grid-cols-2 items-start gap-3 md:flex"
      onSubmit={(event) => {
        event.preventDefault();
        show(typed);
      }}
    >
      <Field label="Range" className="col-span-2 md:w-44">
        <Select
          value={current?.[0] ?? ""}
          onChange={({ target }) =>
            show(presets.find(([label]) => label === target.value)?.[1] ?? typed)
          }
        >
          {presets.map(([label]) => (
            <option key={label}>{label}</option>
          ))}
          {!current && <option value="">Custom range</option>}
        </Select>
      </Field>
      {dateField("From", "startsOn", problems.from)}
      {dateField("To", "endsOn", problems.to)}
      {(typed.startsOn !== range.startsOn || typed.endsOn !== range.endsOn) && (
        <Button type="submit" variant="primary" className="col-span-2 md:mt-6">
          Show
        </Button>
      )}
    </form>
  );
}
