import { api } from "~/platform/api/client";
import { Field, Input, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { testFormValues } from "../../form-values";
import { searchLimits } from "../../model";
import type { OpenSearch, Ranked } from "./types";

type TestDialogProps = { search: OpenSearch; assistant: Ranked; onClose: () => void };

export function TestDialog({ search, assistant, onClose }: TestDialogProps) {
  // Candidates usually do the same task, so that their scores compare.
  const usualTask = search.assistants.find((one) => one.candidate?.testTask)?.candidate?.testTask;
  const form = useApiForm({
    draft: `test-task:${search.id}:${assistant.id}`,
    values: testFormValues(assistant.candidate),
    suggested: { task: assistant.candidate?.testTask ?? usualTask ?? "" },
    edit: (edit) =>
      api.matching.recordTest({ ...edit, clientId: search.clientId, assistantId: assistant.id }),
    onSaved: toasts("Test task saved", onClose).onSuccess,
  });
  return (
    <FormDialog
      title={`${assistant.name}’s test task`}
      description={`For your own records. Neither ${assistant.name} nor the client sees it.`}
      label="Save test task"
      form={form}
      onClose={onClose}
    >
      <Field label="Task" error={form.errorOf("task")}>
        <Input {...form.register("task")} />
      </Field>
      <Field
        label={`Score, from 1 to ${searchLimits.testScore}`}
        hint="Leave blank until you receive the work."
        error={form.errorOf("score")}
      >
        <Input inputMode="numeric" {...form.register("score")} />
      </Field>
      <Field label="Notes on the work" error={form.errorOf("notes")}>
        <Textarea rows={3} {...form.register("notes")} />
      </Field>
    </FormDialog>
  );
}
