import { useQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { href } from "react-router";
import { myClientPath } from "~/features/placements/model";
import { orpc } from "~/platform/api/queries";
import { BackLink } from "~/ui/back-link";
import { PageName } from "~/ui/page";
import { Columns } from "~/ui/panel";
import { clientWorkPath } from "../../model";
import { isOutOfReach } from "../controls/load-state";
import type { TaskData } from "../task/task-data";
import { TaskView } from "../task/task-view";
import { useReader } from "./use-reader";

type TaskPageProps = Pick<ComponentProps<typeof TaskView>, "taskId" | "actions"> & {
  aside: (data: TaskData) => ReactNode;
};

/** A task in either staff portal. */
export function TaskPage({ taskId, actions, aside }: TaskPageProps) {
  const query = useQuery(orpc.workspace.tasks.get.queryOptions({ input: { id: taskId } }));
  const data = isOutOfReach(query.error) ? undefined : query.data;
  const isAssistant = useReader() === "assistant";
  const pathOf = isAssistant ? myClientPath : clientWorkPath;
  return (
    <>
      <PageName name={data?.task.title ?? "Task"} />
      {data && <BackLink to={pathOf(data.client.id)}>{data.client.name}’s tasks</BackLink>}
      {isOutOfReach(query.error) && (
        <BackLink to={isAssistant ? href("/va/dashboard") : href("/admin/work")}>
          {isAssistant ? "Your day" : "Work"}
        </BackLink>
      )}
      <Columns aside={data && aside(data)}>
        <TaskView side="workspace" taskId={taskId} actions={actions} />
      </Columns>
    </>
  );
}
