import { Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { myPagePath } from "~/features/clients/my-page/model";
import type { api, Output } from "~/platform/api/client";
import { Modal } from "~/ui/site/my/modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Note, Opening, Part } from "~/ui/site/my/pieces";
import { type MyTask, TaskForm } from "./task-form";
import { TaskList } from "./task-list";

const SOONEST_SHOWN = 4;

type Tasks = Output<typeof api.my.tasks.list>;

export function AddTaskButton() {
  return (
    <ModalButton
      className="btn"
      modal={(close) => (
        <Modal title="Add a task" onClose={close}>
          <TaskForm onClose={close} />
        </Modal>
      )}
    >
      <Plus /> Add a task
    </ModalButton>
  );
}

export function SoonestTasks({ open }: Pick<Tasks, "open">) {
  const action = (
    <Link className="link" to={myPagePath("tasks")}>
      {open.length > SOONEST_SHOWN ? `All ${open.length} tasks` : "All tasks"}
    </Link>
  );
  return (
    <Part title="Open tasks" action={action}>
      <TaskList tasks={open.slice(0, SOONEST_SHOWN)} />
    </Part>
  );
}

export function MyTasks({ open, team }: Tasks) {
  const [hasAssistant, done] = [team.length > 0, open.slice(0, 0)];
  // The editor stays open even if the assistant finishes or deletes the task meanwhile.
  const [edited, setEdited] = useState<MyTask | null>(null);
  const close = () => setEdited(null);
  return (
    <>
      <Opening
        label="Tasks"
        title={
          <>
            Your <em>tasks.</em>
          </>
        }
        lead="You share this list with your assistant, who is notified of each task that you add."
      >
        {!hasAssistant && (
          <Note>
            No assistant is working for you today. Tasks that you add are saved here until one is.
          </Note>
        )}
        <div className="actions">
          <AddTaskButton />
        </div>
      </Opening>
      <div className="split">
        <Part title="To do">
          <TaskList tasks={open} onEdit={setEdited} />
        </Part>
        {done.length > 0 && (
          <Part title="Recently done">
            <TaskList tasks={done} />
          </Part>
        )}
      </div>
      {edited && (
        <Modal title="Edit task" onClose={close}>
          <TaskForm
            task={[...open, ...done].find(({ id }) => id === edited.id) ?? edited}
            onClose={close}
          />
        </Modal>
      )}
    </>
  );
}
