import { api } from "~/platform/api/client";
import { Dialog } from "~/ui/dialog";
import { Field, Input, Select, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { formatMinutes } from "../../duration";
import { formatDay, formatDays, timeLimits } from "../../model";
import type { Entry, Week } from "../week/use-week";
import { WorkOptions } from "../week/work-options";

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
    <Dialog
      title={`Return ${formatDays(week)}`}
      description={`${week.assistantName} gets your comment by mail, and submits the week again.`}
      onClose={onClose}
    >
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        <Field
          label="What should she change?"
          hint={`At most ${timeLimits.comment.toLocaleString("en-US")} characters.`}
          error={form.errorOf("comment")}
        >
          <Textarea rows={4} {...form.register("comment")} />
        </Field>
        <FormFooter form={form} label="Return week" />
      </form>
    </Dialog>
  );
}

export function AdjustDialog({ week, entry, onClose }: WeekDialogProps & { entry: Entry }) {
  const form = useApiForm({
    draft: `hours.adjust.${entry.id}`,
    values: { work: entry.work, duration: formatMinutes(entry.adjustedMinutes), reason: "" },
    submit: (values) =>
      api.hours.entries.adjust({ ...values, id: entry.id, assistantId: week.assistantId }),
    onSaved: toasts("Adjustment added", onClose).onSuccess,
  });
  return (
    <Dialog
      title={`Adjust an entry of ${formatDay(entry.workedOn)}`}
      description="The entry stays as it was approved. The difference is added beside it, and counts in the client’s hours and the next pay run."
      onClose={onClose}
    >
      <form noValidate className="grid grid-cols-2 gap-3" onSubmit={form.onSubmit}>
        <Field
          label="It should count as"
          hint="0 takes it all off."
          error={form.errorOf("duration")}
        >
          <Input autoComplete="off" maxLength={20} {...form.register("duration")} />
        </Field>
        <Field label="For" error={form.errorOf("work")}>
          <Select {...form.register("work")}>
            <WorkOptions choices={week.choices} current={entry} />
          </Select>
        </Field>
        <Field
          label="Reason"
          className="col-span-full"
          hint={`She and the client can read it. At most ${timeLimits.note} characters.`}
          error={form.errorOf("reason")}
        >
          <Input {...form.register("reason")} />
        </Field>
        <FormFooter form={form} label="Add adjustment" />
      </form>
    </Dialog>
  );
}
