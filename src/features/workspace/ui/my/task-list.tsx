import { Check, Pencil, Trash2 } from "lucide-react";
import { useClient } from "~/features/clients/ui/my/me";
import { api } from "~/platform/api/client";
import { dateIn } from "~/platform/time/format";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { FormError } from "~/ui/site/fields";
import { shortDay } from "~/ui/site/my/dates";
import { usePageForm } from "~/ui/site/my/form";
import { ModalButton } from "~/ui/site/my/modal-button";
import { ConfirmModal } from "~/ui/site/my/questions";
import type { MyTask } from "./task-form";

type OnEdit = (task: MyTask) => void;

function TaskTools({ task, onEdit }: { task: MyTask; onEdit: OnEdit }) {
  return (
    <div className="tools">
      <button
        type="button"
        className="icon-button"
        aria-label={`Edit ${task.title}`}
        data-waking
        disabled={!useHydrated()}
        onClick={() => onEdit(task)}
      >
        <Pencil />
      </button>
      <ModalButton
        className="icon-button"
        aria-label={`Remove ${task.title}`}
        modal={(close) => (
          <ConfirmModal
            title="Remove this task?"
            lead={`“${task.title}” is also removed from your assistant’s list.`}
            label="Remove task"
            submit={() => api.my.threads.post({ threadId: task.id, moveTo: "canceled" })}
            onClose={close}
          />
        )}
      >
        <Trash2 />
      </ModalButton>
    </div>
  );
}

function TaskRow({ task, onEdit }: { task: MyTask; onEdit?: OnEdit }) {
  const { today, timeZone } = useClient();
  const { id, title, dueOn, completedAt, assistantName } = task;
  const toggleDone = usePageForm({
    values: {},
    submit: () => api.my.threads.post({ threadId: id, moveTo: completedAt ? "todo" : "done" }),
  });
  const due = dueOn && `${dueOn < today ? "Was due" : "Due"} ${shortDay(dueOn)}`;
  const when = completedAt ? `Done ${shortDay(dateIn(completedAt, timeZone))}` : due;

  return (
    <li>
      <button
        type="button"
        role="checkbox"
        className="icon-button tick"
        aria-checked={Boolean(completedAt) !== toggleDone.isSaving}
        aria-label={title}
        disabled={!useHydrated()}
        onClick={toggleDone.onSubmit}
      >
        <Check />
      </button>
      <div className="stack">
        <span>{title}</span>
        <small>{[when, assistantName].filter(Boolean).join(" · ")}</small>
        <FormError>{toggleDone.problem}</FormError>
      </div>
      {onEdit && <TaskTools task={task} onEdit={onEdit} />}
    </li>
  );
}

export function TaskList({ tasks, onEdit }: { tasks: MyTask[]; onEdit?: OnEdit }) {
  if (tasks.length === 0)
    return <p className="empty">No open tasks. Add one for your assistant.</p>;
  return (
    <ul className="rows ticked">
      {tasks.map((task) => (
        <TaskRow key={task.id} task={task} onEdit={onEdit} />
      ))}
    </ul>
  );
}
