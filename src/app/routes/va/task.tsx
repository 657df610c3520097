import { TaskTimer } from "~/features/hours/ui/tasks/task-timer";
import { TimeOnTask } from "~/features/hours/ui/tasks/time-on-task";
import { isOpenStatus } from "~/features/workspace/model";
import { TaskPage } from "~/features/workspace/ui/tasks/task-page";
import type { Route } from "./+types/task";

export default function VaTaskRoute({ params: { id } }: Route.ComponentProps) {
  return (
    <TaskPage
      taskId={id}
      actions={({ task }) => isOpenStatus(task.status) && <TaskTimer task={task} />}
      aside={({ task }) => <TimeOnTask task={task} />}
    />
  );
}
