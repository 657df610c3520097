import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Paperclip } from "lucide-react";
import type { ComponentType } from "react";
import { byCursor, orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded, ShowMore } from "~/ui/states";
import { tabClass } from "~/ui/tabs";
import { FilesLink } from "../files/files-link";
import { DelegateBox } from "../task/delegate-box";
import { RepeatList } from "../task/repeat-list";
import { type Task, TaskRow } from "./task-row";

const views = { open: "Open", repeating: "Repeating", done: "Done" } as const;

type ClientTasksProps = {
  clientId: string;
  /** A row that can do more than `TaskRow`, such as start a timer. */
  Row?: ComponentType<{ task: Task; today: string; note: string | null }>;
};

type ListProps = Pick<ClientTasksProps, "Row"> & { label: string; tasks: Task[]; today: string };

function TaskList({ label, tasks, today, Row = TaskRow }: ListProps) {
  return (
    <ul aria-label={label}>
      {tasks.map((task) => (
        <li key={task.id} className="not-first:border-t">
          <Row task={task} today={today} note={task.assistantName} />
        </li>
      ))}
    </ul>
  );
}

function ClosedTasks({ clientId, today }: { clientId: string; today: string }) {
  const query = useInfiniteQuery(
    orpc.workspace.tasks.listClosed.infiniteOptions({
      ...byCursor,
      input: (cursor: string | null) => ({ clientId, cursor }),
    }),
  );
  return (
    <Loaded query={query} what="the finished tasks">
      {({ pages }) =>
        pages[0]?.items.length === 0 ? (
          <EmptyState title="Nothing is done yet" hint="Finished and canceled tasks stay here." />
        ) : (
          <>
            <TaskList
              label="Done tasks"
              tasks={pages.flatMap(({ items }) => items)}
              today={today}
            />
            <ShowMore query={query} label="Show older" />
          </>
        )
      }
    </Loaded>
  );
}

export function ClientTasks({ clientId, Row }: ClientTasksProps) {
  const query = useQuery(orpc.workspace.tasks.list.queryOptions({ input: { clientId } }));
  const [view, setView] = useUrlParam("tasks", ["repeating", "done"]);
  return (
    <Panel aria-label="Tasks">
      <PanelHeader title="Tasks">
        <FilesLink clientId={clientId} className={buttonClass()}>
          <Paperclip /> Files
        </FilesLink>
      </PanelHeader>
      <Loaded query={query} what="the tasks">
        {({ open, isOpen, client: { today } }) => {
          const waiting = open.filter(({ status }) => status === "waiting");
          const workable = open.filter(({ status }) => status !== "waiting");
          return (
            <>
              <PanelBody className="pb-2">
                {isOpen ? (
                  <DelegateBox side="workspace" clientId={clientId} />
                ) : (
                  <p className="text-ink-muted">
                    Tasks can be added while the client has an accepted plan or an assistant.
                  </p>
                )}
              </PanelBody>
              <div className="flex gap-x-6 px-4 shadow-[inset_0_-1px_var(--line)]">
                {Object.entries(views).map(([name, label]) => (
                  <button
                    key={name}
                    type="button"
                    aria-pressed={name === (view ?? "open")}
                    className={tabClass(name === (view ?? "open"))}
                    onClick={() => setView(name === "open" ? null : name)}
                  >
                    {label}
                  </button>
                ))}
              </div>
              {view === null && open.length === 0 && (
                <EmptyState title="No open tasks" hint={isOpen ? "Add one above." : undefined} />
              )}
              {view === null && workable.length > 0 && (
                <TaskList label="Open tasks" tasks={workable} {...{ today, Row }} />
              )}
              {view === null && waiting.length > 0 && (
                <>
                  <h3 className="border-y bg-sunken px-4 py-2 text-sm font-semibold text-ink-soft">
                    Waiting on client
                  </h3>
                  <TaskList label="Waiting on client" tasks={waiting} {...{ today, Row }} />
                </>
              )}
              {view === "repeating" && (
                <div className="px-4 py-2">
                  <RepeatList side="workspace" clientId={clientId} />
                </div>
              )}
              {view === "done" && <ClosedTasks {...{ clientId, today }} />}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
