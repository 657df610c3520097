import { TimeOnTask } from "~/features/hours/ui/tasks/time-on-task";
import { TaskPage } from "~/features/workspace/ui/tasks/task-page";
import type { Route } from "./+types/task";

export default function TaskRoute({ params: { id } }: Route.ComponentProps) {
  return <TaskPage taskId={id} aside={({ task }) => <TimeOnTask task={task} />} />;
}
