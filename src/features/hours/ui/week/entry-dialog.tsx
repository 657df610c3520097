import { useWatch } from "react-hook-form";
import { api } from "~/platform/api/client";
import { earlierOf } from "~/platform/time/dates";
import { zoneName } from "~/platform/time/format";
import type { FieldWords } from "~/ui/describe-conflict";
import { Field, Input, Options, Select } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { detailsFormValues, entryFormValues } from "../../form-values";
import { timeLimits, TRAINING } from "../../model";
import { taskLabels, workLabels } from "./work-options";
import type { Entry, Week } from "./use-week";

type EntryDialogProps = { week: Week; entry?: Entry; onClose: () => void };

export function EntryDialog({ week, entry, onClose }: EntryDialogProps) {
  const { assistantId, choices, timeZone } = week;
  const form = useApiForm({
    draft: `hours.entry.${assistantId}.${entry?.id ?? "new"}`,
    values: entry
      ? entryFormValues(entry, timeZone)
      : {
          ...detailsFormValues({ work: choices[0]?.work ?? TRAINING, taskId: null, note: "" }),
          workedOn: earlierOf(week.today, week.endsOn),
          duration: "",
          from: "",
          to: "",
        },
    edit: entry && ((edit) => api.hours.entries.edit({ ...edit, assistantId, id: entry.id })),
    submit: (values) => api.hours.entries.add({ ...values, assistantId }),
    onSaved: toasts("Time saved", onClose).onSuccess,
    // A duration and times rule each other out, so a colleague's times replace the typed duration.
    onUseTheirs(name): void {
      if (name === "from" || name === "to") form.setValue("duration", "", { shouldDirty: true });
    },
    wordsOf(name): FieldWords | undefined {
      const label = { from: "Start time", to: "End time" }[name];
      const say = (time: string): string => time || "None: only a duration";
      return label ? { label, say } : undefined;
    },
  });
  const [work, taskId] = useWatch({ control: form.control, name: ["work", "taskId"] });
  const clears = (...names: ("taskId" | "duration" | "from" | "to")[]) => ({
    onChange: () => names.forEach((name) => form.setValue(name, "", { shouldDirty: true })),
  });

  return (
    <FormDialog
      columns={2}
      title={entry ? "Edit time" : "Add time"}
      description={`Enter a duration, or a start and end time in ${zoneName(timeZone, week.startsOn)}.`}
      label="Save time"
      form={form}
      onClose={onClose}
    >
      <Field label="For" error={form.errorOf("work")}>
        <Select {...form.register("work", clears("taskId"))}>
          <Options labels={workLabels(choices, entry)} />
        </Select>
      </Field>
      <Field label="Task" error={form.errorOf("taskId")}>
        <Select {...form.register("taskId")}>
          <option value="">No task</option>
          <Options
            labels={
              work === entry?.work
                ? taskLabels(choices, work, entry.taskId, entry.taskTitle)
                : taskLabels(choices, work, taskId)
            }
          />
        </Select>
      </Field>
      <Field label="Day" error={form.errorOf("workedOn")}>
        <Input type="date" max={week.today} {...form.register("workedOn")} />
      </Field>
      <Field label="Duration" error={form.errorOf("duration")}>
        <Input
          placeholder="1:30, 1.5 or 90m"
          autoComplete="off"
          maxLength={20}
          {...form.register("duration", clears("from", "to"))}
        />
      </Field>
      <Field label="Start time" error={form.errorOf("from")}>
        <Input type="time" {...form.register("from", clears("duration"))} />
      </Field>
      <Field label="End time" error={form.errorOf("to")}>
        <Input type="time" {...form.register("to", clears("duration"))} />
      </Field>
      <Field
        label="Note"
        className="col-span-full"
        hint={`The client can read it. At most ${timeLimits.note} characters.`}
        error={form.errorOf("note")}
      >
        <Input {...form.register("note")} />
      </Field>
    </FormDialog>
  );
}
