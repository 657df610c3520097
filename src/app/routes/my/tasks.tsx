import { MyTasks } from "~/features/workspace/ui/my/my-tasks";
import type { Route } from "./+types/tasks";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your tasks");

export function loader({ context, request }: Route.LoaderArgs) {
  return orSignIn(request, context.api.my.tasks.list());
}

export default function TasksRoute({ loaderData }: Route.ComponentProps) {
  return <MyTasks {...loaderData} />;
}
