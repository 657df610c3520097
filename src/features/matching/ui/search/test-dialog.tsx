import { api } from "~/platform/api/client";
import { Dialog } from "~/ui/dialog";
import { Field, Input, Textarea } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { searchLimits } from "../../model";
import type { OpenSearch, Ranked } from "./types";

type TestDialogProps = { search: OpenSearch; her: Ranked; onClose: () => void };

export function TestDialog({ search, her, onClose }: TestDialogProps) {
  // Candidates usually do the same task, so that their scores compare.
  const usualTask = search.assistants.find((one) => one.candidate?.testTask)?.candidate?.testTask;
  const form = useApiForm({
    draft: `test-task:${search.id}:${her.id}`,
    values: {
      task: her.candidate?.testTask ?? usualTask ?? "",
      score: String(her.candidate?.testScore ?? ""),
      notes: her.candidate?.testNotes ?? "",
    },
    submit: ({ score, ...values }) =>
      api.matching.recordTest({
        ...values,
        score: score.trim() ? Number(score) || 0 : null,
        clientId: search.clientId,
        assistantId: her.id,
      }),
    onSaved: toasts("Test task saved", onClose).onSuccess,
  });
  return (
    <Dialog
      title={`${her.name}’s test task`}
      description="Your own record. Neither she nor the client sees it."
      onClose={onClose}
    >
      <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
        <Field label="Task" error={form.errorOf("task")}>
          <Input {...form.register("task")} />
        </Field>
        <Field
          label={`Score, from 1 to ${searchLimits.testScore}`}
          hint="Leave it empty until her work is in."
          error={form.errorOf("score")}
        >
          <Input inputMode="numeric" {...form.register("score")} />
        </Field>
        <Field label="Notes on her work" error={form.errorOf("notes")}>
          <Textarea rows={3} {...form.register("notes")} />
        </Field>
        <FormFooter form={form} label="Save test task" />
      </form>
    </Dialog>
  );
}
