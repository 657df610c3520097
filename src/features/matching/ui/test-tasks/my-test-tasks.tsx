import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { myTestTaskPath } from "../../test-tasks/model";
import { MyTestBadges } from "./badges";
import { deadlineWords } from "./times";

/** Most assistants have none, so the dashboard has no empty or loading panel for them. */
export function MyTestTasks() {
  const query = useQuery(orpc.matching.testTasks.mine.list.queryOptions());
  if (query.isPending || query.data?.length === 0) return null;
  return (
    <Panel aria-label="Test tasks">
      <PanelHeader title="Test tasks" />
      <Loaded query={query} what="your test tasks">
        {(tasks) => (
          <ul>
            {tasks.map((task) => (
              <li
                key={task.id}
                className="flex flex-wrap items-center gap-x-2 gap-y-1 border-t px-4 py-2.5"
              >
                <Link to={myTestTaskPath(task.id)} className="group min-w-0 flex-[1_1_16rem]">
                  <b className="block truncate group-hover:underline">
                    {task.brief.split("\n")[0]}
                  </b>
                  <small>{deadlineWords(task)}</small>
                </Link>
                <MyTestBadges task={task} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
