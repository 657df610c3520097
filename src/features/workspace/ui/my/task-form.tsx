import { api, type Output } from "~/platform/api/client";
import { TextAreaField, TextField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { workLimits } from "../../model";
import { taskFormValues } from "../../tasks/form-values";

export type MyTask = Output<typeof api.my.tasks.list>["open"][number];

/** Changes the task, or adds one. */
export function TaskForm({ task, onClose }: { task?: MyTask; onClose?: () => void }) {
  const form = usePageForm({
    values: taskFormValues(task && { ...task, details: null }),
    draft: `my.task.${task?.id ?? "new"}`,
    edit: task && ((edit) => api.my.tasks.edit({ ...edit, id: task.id })),
    async submit(values) {
      await api.my.tasks.add({ title: values.title, details: values.details, dueOn: values.dueOn });
    },
    onSaved() {
      form.discard();
      onClose?.();
    },
  });
  return (
    <PageForm form={form} label={task ? "Save task" : "Add task"} look="ink" onCancel={onClose}>
      <TextField
        wide
        label="Task name"
        autoComplete="off"
        maxLength={workLimits.taskTitle}
        error={form.errorOf("title")}
        {...form.register("title")}
      />
      <TextAreaField
        wide
        optional
        label="Details"
        rows={3}
        maxLength={workLimits.taskDetails}
        error={form.errorOf("details")}
        {...form.register("details")}
      />
      <TextField
        wide
        optional
        label="Due"
        type="date"
        error={form.errorOf("dueOn")}
        {...form.register("dueOn")}
      />
    </PageForm>
  );
}
