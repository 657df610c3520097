import { Check, Pencil, Trash2 } from "lucide-react";
import { useClient } from "~/features/clients/ui/my/me";
import { api } from "~/platform/api/client";
import { dateIn } from "~/platform/time/format";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { FormError } from "~/ui/site/fields";
import { shortDay } from "~/ui/site/my/dates";
import { usePageForm } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { ConfirmModal } from "~/ui/site/my/questions";
import { type MyTask, TaskForm } from "./task-form";

function TaskTools({ task }: { task: MyTask }) {
  return (
    <div className="tools">
      <ModalButton
        className="icon-button"
        aria-label={`Edit ${task.title}`}
        modal={(close) => (
          <Modal title="Edit task" onClose={close}>
            <TaskForm task={task} onClose={close} />
          </Modal>
        )}
      >
        <Pencil />
      </ModalButton>
      <ModalButton
        className="icon-button"
        aria-label={`Remove ${task.title}`}
        modal={(close) => (
          <ConfirmModal
            title="Remove this task?"
            lead={`“${task.title}” leaves your assistant’s list too.`}
            label="Remove task"
            submit={() => api.my.tasks.delete({ id: task.id })}
            onClose={close}
          />
        )}
      >
        <Trash2 />
      </ModalButton>
    </div>
  );
}

function TaskRow({ task, hasTools }: { task: MyTask; hasTools?: boolean }) {
  const { today, timeZone } = useClient();
  const { id, title, details, dueOn, completedAt, assistantName } = task;
  const tick = usePageForm({
    values: {},
    submit: () => api.my.tasks.setDone({ id, isDone: !completedAt }),
  });
  const due = dueOn && `${dueOn < today ? "Was due" : "Due"} ${shortDay(dueOn)}`;
  const when = completedAt ? `Done ${shortDay(dateIn(completedAt, timeZone))}` : due;

  return (
    <li>
      <button
        type="button"
        role="checkbox"
        className="icon-button tick"
        aria-checked={Boolean(completedAt) !== tick.isSaving}
        aria-label={title}
        disabled={!useHydrated()}
        onClick={tick.onSubmit}
      >
        <Check />
      </button>
      <div className="stack">
        <span>{title}</span>
        {hasTools && details && <p className="typed">{details}</p>}
        <small>{[when, assistantName].filter(Boolean).join(" · ")}</small>
        <FormError>{tick.problem}</FormError>
      </div>
      {hasTools && <TaskTools task={task} />}
    </li>
  );
}

export function TaskList({ tasks, hasTools }: { tasks: MyTask[]; hasTools?: boolean }) {
  if (tasks.length === 0)
    return <p className="empty">Nothing is waiting. What could you hand over?</p>;
  return (
    <ul className="rows tasks">
      {tasks.map((task) => (
        <TaskRow key={task.id} task={task} hasTools={hasTools} />
      ))}
    </ul>
  );
}
