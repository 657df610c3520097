import { Plus, Trash2 } from "lucide-react";
import { useFieldArray } from "react-hook-form";
import { Button, IconButton } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { PanelHeader } from "~/ui/panel";
import { RangeFields } from "./range-fields";
import type { HoursFormState } from "./use-hours-form";

type OverrideProps = { form: HoursFormState; index: number; onRemove: () => void };

function Override({ form, index, onRemove }: OverrideProps) {
  const name = `overrides.${index}` as const;
  const { fields, append, remove } = useFieldArray({
    control: form.control,
    name: `${name}.ranges`,
  });
  return (
    <div
      role="group"
      aria-label={`Special dates ${index + 1}`}
      className="grid grid-cols-[1fr_1fr_auto] items-start gap-2 border-t px-4 py-3 md:grid-cols-[9.5rem_9.5rem_1fr_auto]"
    >
      <Field label="First day" error={form.errorOf(`${name}.startsOn`)}>
        <Input type="date" {...form.register(`${name}.startsOn`)} />
      </Field>
      <Field label="Last day (optional)" error={form.errorOf(`${name}.endsOn`)}>
        <Input type="date" {...form.register(`${name}.endsOn`)} />
      </Field>
      <div className="grid gap-2 max-md:order-last max-md:col-span-full md:mt-5.5 md:pl-2">
        {fields.map(({ id }, range) => (
          <RangeFields
            key={id}
            form={form}
            name={`${name}.ranges.${range}`}
            label="special"
            onRemove={() => remove(range)}
          />
        ))}
        <div className="flex items-center gap-3">
          {fields.length === 0 && <span className="text-ink-muted">No calls</span>}
          <button
            type="button"
            className="link min-h-control"
            onClick={() => append({ from: "09:00", to: "12:00" })}
          >
            {fields.length === 0 ? "Set other hours" : "Add more hours"}
          </button>
        </div>
      </div>
      <IconButton label="Remove these dates" className="mt-5.5" onClick={onRemove}>
        <Trash2 />
      </IconButton>
    </div>
  );
}

export function DateOverrides({ form }: { form: HoursFormState }) {
  const { fields, append, remove } = useFieldArray({ control: form.control, name: "overrides" });
  return (
    <>
      <PanelHeader title="Holidays and special dates" note="These override your weekly hours">
        <Button onClick={() => append({ startsOn: "", endsOn: "", ranges: [] })}>
          <Plus /> Add dates
        </Button>
      </PanelHeader>
      {fields.map(({ id }, index) => (
        <Override key={id} form={form} index={index} onRemove={() => remove(index)} />
      ))}
    </>
  );
}
