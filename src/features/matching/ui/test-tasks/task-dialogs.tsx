import type { UseFormRegisterReturn } from "react-hook-form";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { api } from "~/platform/api/client";
import { addDays } from "~/platform/time/dates";
import { zoneName } from "~/platform/time/format";
import { Checkbox, Field, FieldError, Input, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { useNow } from "~/ui/hooks/use-now";
import { toasts } from "~/ui/toasts";
import { taskFormValues } from "../../test-tasks/form-values";
import { testLimits } from "../../test-tasks/model";
import { type OpenSearch, type TestTask, testOf } from "../search/types";

const USUAL_DAYS = 2;

type FieldName = keyof ReturnType<typeof taskFormValues>;
type TaskForm = {
  register: (name: FieldName) => UseFormRegisterReturn;
  errorOf: (name: FieldName) => string | undefined;
};

function TaskFields({ form }: { form: TaskForm }) {
  const zone = zoneName(useAgency().timeZone, useNow());
  return (
    <>
      <Field
        label="Task"
        hint={`Candidates see only this, and not who the client is. Up to ${testLimits.brief.toLocaleString("en-US")} characters.`}
        error={form.errorOf("brief")}
        className="col-span-full"
      >
        <Textarea rows={7} {...form.register("brief")} />
      </Field>
      <Field label="Deadline" error={form.errorOf("dueOn")}>
        <Input type="date" {...form.register("dueOn")} />
      </Field>
      <Field label="Time" hint={zone} error={form.errorOf("dueTime")}>
        <Input type="time" {...form.register("dueTime")} />
      </Field>
    </>
  );
}

type SendTaskDialogProps = {
  search: OpenSearch;
  today: string;
  firstId: string;
  onClose: () => void;
};

export function SendTaskDialog({ search, today, firstId, onClose }: SendTaskDialogProps) {
  // Candidates usually do the same task, so that their scores compare.
  const usual = search.testTasks.find(({ state }) => state !== "withdrawn" && state !== "unsent");
  const form = useApiForm({
    draft: `test-task:${search.id}`,
    values: {
      ...{ brief: usual?.brief ?? "", dueOn: addDays(today, USUAL_DAYS), dueTime: "17:00" },
      assistantIds: [firstId],
    },
    submit: (values) => api.matching.testTasks.send({ ...values, clientId: search.clientId }),
    onSaved: toasts("Test task sent", onClose).onSuccess,
  });
  const chosenIds = form.watch("assistantIds");
  const people = search.assistants
    .filter(({ id, isBarred }) => chosenIds.includes(id) || (!isBarred && !testOf(search, id)))
    .sort((a, b) => Number(b.id === firstId) - Number(a.id === firstId));
  const problem = form.errorOf("assistantIds");

  function toggle(id: string) {
    const ids = chosenIds.includes(id) ? chosenIds.filter((one) => one !== id) : [...chosenIds, id];
    form.setValue("assistantIds", ids, { shouldDirty: true });
    form.clearErrors("assistantIds");
  }

  return (
    <FormDialog
      wide
      columns={2}
      title="Send a test task"
      description="Each candidate is notified and emailed, and answers in the VA Portal."
      label="Send test task"
      busyLabel="Sending…"
      form={form}
      onClose={onClose}
    >
      <fieldset className="col-span-full min-w-0">
        <legend className="text-sm text-ink-muted">
          Candidates, up to {testLimits.candidates}
        </legend>
        <div className="-mx-1 grid max-h-50 gap-x-4 overflow-y-auto px-1 wrap-anywhere sm:grid-cols-3">
          {people.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              checked={chosenIds.includes(id)}
              onChange={() => toggle(id)}
            />
          ))}
        </div>
        {problem && <FieldError>{problem}</FieldError>}
      </fieldset>
      <TaskFields form={form} />
    </FormDialog>
  );
}

export function EditTaskDialog({ task, onClose }: { task: TestTask; onClose: () => void }) {
  const form = useApiForm({
    draft: `test-task:${task.id}`,
    values: taskFormValues(task, useAgency().timeZone),
    edit: (edit) => api.matching.testTasks.edit({ ...edit, id: task.id }),
    onSaved: toasts("Test task saved", onClose).onSuccess,
  });
  return (
    <FormDialog
      wide
      columns={2}
      title={`${task.dueAt ? "Change" : "Send"} ${task.name}’s test task`}
      description={`${task.name} is notified and emailed${task.dueAt ? " about any change" : ""}.`}
      label={task.dueAt ? "Save test task" : "Send test task"}
      form={form}
      onClose={onClose}
    >
      <TaskFields form={form} />
    </FormDialog>
  );
}
