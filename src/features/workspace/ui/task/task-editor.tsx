import { api } from "~/platform/api/client";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { SideName } from "../../files/model";
import { staffTaskFormValues } from "../../tasks/form-values";
import { Field } from "../controls/field";
import { useWriter } from "../send-queue/writer";
import { BriefFields } from "./brief-fields";
import { EditForm } from "./edit-form";
import type { TaskData } from "./task-data";

type TaskEditorProps = { side: SideName; data: TaskData; onClose: () => void };

export function TaskEditor({ side, data: { task, team, repeat }, onClose }: TaskEditorProps) {
  const form = useApiForm({
    values: staffTaskFormValues(task),
    draft: `work.${useWriter().personId}.${task.id}.edit`,
    edit: (edit) => api[side].tasks.edit({ ...edit, id: task.id }),
    onSaved: onClose,
  });
  const choosesAssistant = side === "workspace" && task.status !== "done";
  return (
    <EditForm
      title="Edit task"
      lead={repeat?.nextOn ? "This changes only this task, and not those that follow." : undefined}
      saveLabel="Save task"
      {...{ form, onClose }}
    >
      <BriefFields form={form} saved={task} team={choosesAssistant ? team : undefined}>
        <Field label="Due" error={form.errorOf("dueOn")}>
          {(wiring) => <input type="date" {...wiring} {...form.register("dueOn")} />}
        </Field>
      </BriefFields>
    </EditForm>
  );
}
