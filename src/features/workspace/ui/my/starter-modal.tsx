import { api, type Output } from "~/platform/api/client";
import { CheckboxField, TextAreaField, TextField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { workLimits } from "../../model";

type StarterModalProps = {
  starter: Output<typeof api.my.starters.list>["items"][number];
  onAdded: (task: { id: string; title: string }) => void;
  onClose: () => void;
};

export function StarterModal({ starter, onAdded, onClose }: StarterModalProps) {
  const { key, title, details, repeatWords } = starter;
  const form = usePageForm({
    values: { title, details, dueOn: "", repeats: repeatWords !== null },
    draft: `my.starter.${key}`,
    submit: async (values) => ({
      ...(await api.my.starters.add({ ...values, starter: key })),
      title: values.title,
    }),
    onSaved(task) {
      onAdded(task);
      onClose();
    },
  });
  return (
    <Modal
      title="Make it yours"
      lead="Fill in what you know. Your assistant can ask about the rest."
      onClose={onClose}
    >
      <PageForm form={form} label="Add task" look="ink" onCancel={onClose}>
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
          label="Details"
          hint="Leave passwords out. Share them through a password manager."
          rows={9}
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
        {repeatWords && (
          <CheckboxField {...form.register("repeats")}>Repeat: {repeatWords}</CheckboxField>
        )}
      </PageForm>
    </Modal>
  );
}
