import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { MINUTE_MS } from "~/platform/time/durations";
import { Badge } from "~/ui/badge";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { ClientClocks } from "./client-clocks";
import type { Day } from "./day";
import { DayRow } from "./day-row";
import { OrderedList, useMoves } from "./ordered-list";

/** A client's midnight changes no record, so no live event tells of it. */
const REFRESH_MS = 5 * MINUTE_MS;

type ApartProps = Pick<Day, "clients" | "tasks"> & { title: string; note: string };

function TasksApart({ title, note, tasks, clients }: ApartProps) {
  if (tasks.length === 0) return null;
  return (
    <>
      <PanelHeader title={title} note={note} />
      <ul aria-label={title}>
        {tasks.map((task) => (
          <li key={task.id} className="border-t">
            <DayRow {...{ task, clients }} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Summary({ day: { tasks, clients } }: { day: Day }) {
  const overdue = tasks.filter(({ clientId, dueOn }) =>
    clients.some(({ id, today }) => id === clientId && dueOn && dueOn < today),
  );
  return (
    <>
      {tasks.length > 0 && <small>{countOf(tasks.length, "task")}</small>}
      {overdue.length > 0 && <Badge tone="danger">{overdue.length} overdue</Badge>}
    </>
  );
}

export function MyDay() {
  const query = useQuery(orpc.workday.get.queryOptions({ refetchInterval: REFRESH_MS }));
  // Beside the query, so that a move stops being pending in the render that has its result.
  const moves = useMoves();
  return (
    <Panel aria-label="Your day" className="overflow-clip">
      <PanelHeader title="Your day" note={query.data && <Summary day={query.data} />}>
        {(query.data?.tasks.length ?? 0) > 1 && (
          <small className="max-md:hidden">Drag a task to put it in your order</small>
        )}
      </PanelHeader>
      <Loaded query={query} what="your day">
        {(day) => (
          <>
            <ClientClocks clients={day.clients} />
            {day.tasks.length > 0 ? (
              <OrderedList day={day} {...moves} />
            ) : (
              <div className="border-t">
                <EmptyState
                  title="Nothing is on your list"
                  hint="Your clients’ tasks appear here. To add one yourself, open the client."
                />
              </div>
            )}
            <TasksApart
              title="Waiting on client"
              note="Each returns to your list with its answer"
              tasks={day.waiting}
              clients={day.clients}
            />
            <TasksApart
              title="Coming up"
              note="Each joins your list on its day"
              tasks={day.coming}
              clients={day.clients}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
