import { useMutation, useQuery } from "@tanstack/react-query";
import { Ellipsis, Plus } from "lucide-react";
import { useState } from "react";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button, IconButton } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Field, Input, Select, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Menu, MenuItem } from "~/ui/menu";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { staffTaskFormValues, taskFormValues } from "../../tasks/form-values";
import { type Task, TaskRow } from "./task-row";

type TaskDialogProps = {
  clientId: string;
  task?: Task;
  team: { id: string; name: string }[];
  onClose: () => void;
};

function TaskDialog({ clientId, task, team, onClose }: TaskDialogProps) {
  const form = useApiForm({
    values: task
      ? staffTaskFormValues({ ...task, details: null })
      : { ...taskFormValues(), assistantId: team[0]?.id ?? "" },
    draft: `task.${task?.id ?? clientId}`,
    edit: task && ((edit) => api.workspace.tasks.edit({ ...edit, id: task.id })),
    async submit(fields) {
      await api.workspace.tasks.add({ ...fields, kind: null, clientId });
    },
    onSaved: toasts("Task saved", onClose).onSuccess,
  });

  return (
    <FormDialog
      columns={2}
      title={task ? "Edit task" : "Add a task"}
      label="Save task"
      form={form}
      onClose={onClose}
    >
      <Field label="Task name" className="col-span-full" error={form.errorOf("title")}>
        <Input {...form.register("title")} />
      </Field>
      <Field label="Details (optional)" className="col-span-full" error={form.errorOf("details")}>
        <Textarea rows={3} {...form.register("details")} />
      </Field>
      <Field label="Due (optional)" error={form.errorOf("dueOn")}>
        <Input type="date" {...form.register("dueOn")} />
      </Field>
      <Field label="Assigned to" error={form.errorOf("assistantId")}>
        <Select {...form.register("assistantId")}>
          <option value="">Any of the client’s assistants</option>
          {team.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
    </FormDialog>
  );
}

export function ClientTasks({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.workspace.tasks.list.queryOptions({ input: { clientId } }));
  const [editing, setEditing] = useState<{ task?: Task } | null>(null);
  const [deleting, setDeleting] = useState<Task | null>(null);
  const remove = useMutation(
    orpc.workspace.threads.post.mutationOptions(toasts("Task deleted", () => setDeleting(null))),
  );

  const row = (task: Task) => (
    <TaskRow key={task.id} task={task} note={task.assistantName}>
      <Menu
        trigger={
          <IconButton label={`Change “${task.title}”`}>
            <Ellipsis />
          </IconButton>
        }
      >
        {!task.completedAt && <MenuItem onSelect={() => setEditing({ task })}>Edit</MenuItem>}
        <MenuItem onSelect={() => setDeleting(task)}>Delete</MenuItem>
      </Menu>
    </TaskRow>
  );

  return (
    <Panel>
      <PanelHeader title="Tasks">
        <Button disabled={!query.data} onClick={() => setEditing({})}>
          <Plus /> Add task
        </Button>
      </PanelHeader>
      <Loaded query={query} what="the tasks">
        {({ open, team }, done = open.slice(0, 0)) => (
          <>
            {open.length === 0 && (
              <EmptyState title="No open tasks" hint="Add a task to get started." />
            )}
            <ul aria-label="Open tasks">{open.map(row)}</ul>
            {done.length > 0 && (
              <details className="border-t">
                <summary className="px-4 py-3 font-medium text-ink-soft">Recently done</summary>
                <ul>{done.map(row)}</ul>
              </details>
            )}
            {editing && (
              <TaskDialog
                task={[...open, ...done].find(({ id }) => id === editing.task?.id) ?? editing.task}
                clientId={clientId}
                team={team}
                onClose={() => setEditing(null)}
              />
            )}
          </>
        )}
      </Loaded>
      {deleting && (
        <ConfirmDialog
          title="Delete this task?"
          description={deleting.title}
          confirmLabel="Delete task"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate({ threadId: deleting.id, moveTo: "canceled" })}
          onClose={() => setDeleting(null)}
        />
      )}
    </Panel>
  );
}
