import { api } from "~/platform/api/client";
import { Field, Input, Options, Select, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { adjustmentFormValues } from "../../form-values";
import { formatDay, formatDays, timeLimits } from "../../model";
import type { Entry, Week } from "../week/use-week";
import { workLabels } from "../week/work-options";

type WeekDialogProps = { week: Week; onClose: () => void };

export function ReturnDialog({ week, onClose }: WeekDialogProps) {
  const { assistantId, startsOn } = week;
  const form = useApiForm({
    draft: `hours.return.${assistantId}.${startsOn}`,
    values: { comment: "" },
    submit: ({ comment }) => api.hours.weeks.return({ assistantId, startsOn, comment }),
    onSaved: toasts("Week returned", onClose).onSuccess,
  });
  return (
    <FormDialog
      title={`Return ${formatDays(week)}`}
      description={`${week.assistantName} gets your comment by email and needs to submit the week again.`}
      label="Return week"
      form={form}
      onClose={onClose}
    >
      <Field
        label="What needs to change?"
        hint={`At most ${timeLimits.comment.toLocaleString("en-US")} characters.`}
        error={form.errorOf("comment")}
      >
        <Textarea rows={4} {...form.register("comment")} />
      </Field>
    </FormDialog>
  );
}

export function AdjustDialog({ week, entry, onClose }: WeekDialogProps & { entry: Entry }) {
  const form = useApiForm({
    draft: `hours.adjust.${entry.id}`,
    values: adjustmentFormValues(entry),
    edit: (edit) =>
      api.hours.entries.adjust({ ...edit, id: entry.id, assistantId: week.assistantId }),
    onSaved: toasts("Adjustment added", onClose).onSuccess,
  });
  return (
    <FormDialog
      columns={2}
      title={`Adjust an entry from ${formatDay(entry.workedOn)}`}
      description="The entry stays as it was approved. The difference is added as a separate entry, and counts toward the client’s hours and the next pay run."
      label="Add adjustment"
      form={form}
      onClose={onClose}
    >
      <Field
        label="Corrected duration"
        hint="Enter 0 to remove all of the time."
        error={form.errorOf("duration")}
      >
        <Input autoComplete="off" maxLength={20} {...form.register("duration")} />
      </Field>
      <Field label="For" error={form.errorOf("work")}>
        <Select {...form.register("work")}>
          <Options
            labels={workLabels(week.choices, {
              work: entry.adjustedWork,
              workName: entry.adjustedWorkName,
            })}
          />
        </Select>
      </Field>
      <Field
        label="Reason"
        className="col-span-full"
        hint={`${week.assistantName} and the client can read it. At most ${timeLimits.note} characters.`}
        error={form.errorOf("reason")}
      >
        <Input {...form.register("reason")} />
      </Field>
    </FormDialog>
  );
}
