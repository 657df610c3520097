import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { myClientPath } from "~/features/placements/model";
import { type Task, TaskRow, useToday } from "./task-row";

const LATER_SHOWN = 5;

function row(task: Task) {
  const client = (
    <Link to={myClientPath(task.clientId)} className="py-0.5 underline underline-offset-3">
      Client
    </Link>
  );
  return <TaskRow key={task.id} task={task} note={client} />;
}

export function MyTasks() {
  const query = useQuery(orpc.workspace.tasks.listMine.queryOptions());
  const today = useToday();
  const due = query.data?.filter(({ dueOn }) => dueOn && dueOn <= today) ?? [];
  const later = query.data?.filter((task) => !due.includes(task)) ?? [];

  return (
    <Panel>
      <PanelHeader title="Today" note={due.length > 0 && countOf(due.length, "task")} />
      <Loaded query={query} what="your tasks">
        {() =>
          due.length > 0 ? (
            <ul aria-label="Due today">{due.map(row)}</ul>
          ) : (
            <EmptyState title="Nothing is due today" hint="Your clients’ tasks appear here." />
          )
        }
      </Loaded>
      {later.length > 0 && (
        <>
          <PanelHeader
            title="Coming up"
            note={later.length > LATER_SHOWN && `The next ${LATER_SHOWN} of ${later.length}`}
          />
          <ul aria-label="Coming up">{later.slice(0, LATER_SHOWN).map(row)}</ul>
        </>
      )}
    </Panel>
  );
}
