import { ArrowLeft } from "lucide-react";
import { data, href, Link } from "react-router";
import { useClient } from "~/features/clients/ui/my/me";
import { NoSuchTask } from "~/features/workspace/ui/my/no-such-task";
import { TaskView } from "~/features/workspace/ui/task/task-view";
import { orNull } from "../../or-null";
import type { Route } from "./+types/task";
import { orSignIn, privateMeta } from "./page";

export const meta: Route.MetaFunction = (args) =>
  privateMeta(args.loaderData.found?.task.task.title ?? "Task not found")(args);

export async function loader({ context: { api }, params: { id }, request }: Route.LoaderArgs) {
  const task = await orSignIn(request, orNull(api.my.tasks.get({ id })));
  const found = task && { task, thread: await api.my.threads.get({ threadId: id }) };
  return data({ found }, found ? 200 : 404);
}

export default function TaskRoute({ loaderData: { found } }: Route.ComponentProps) {
  const { timeZone } = useClient();
  if (!found) return <NoSuchTask />;
  return (
    <div className="thread-page">
      <Link className="row back" to={href("/my/tasks")}>
        <ArrowLeft /> All tasks
      </Link>
      <TaskView side="my" taskId={found.task.task.id} initial={found} timeZone={timeZone} />
    </div>
  );
}
