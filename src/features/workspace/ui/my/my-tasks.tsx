import { Plus } from "lucide-react";
import { Link } from "react-router";
import { myPagePath } from "~/features/clients/my-page/model";
import type { api, Output } from "~/platform/api/client";
import { Modal } from "~/ui/site/my/modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Note, Opening, Part } from "~/ui/site/my/pieces";
import { TaskForm } from "./task-form";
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

export function MyTasks({ open, done, hasAssistant }: Tasks) {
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
          <TaskList tasks={open} hasTools />
        </Part>
        {done.length > 0 && (
          <Part title="Recently done">
            <TaskList tasks={done} />
          </Part>
        )}
      </div>
    </>
  );
}
