import { clsx } from "clsx";
import { Check, Repeat, X } from "lucide-react";
import { Link } from "react-router";
import { useClient } from "~/features/clients/ui/my/me";
import { api, type Output } from "~/platform/api/client";
import { addDays } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { usePageChange } from "~/ui/hooks/use-page-change";
import { shortDay } from "~/ui/site/my/dates";
import { isOpenStatus, statusLabel } from "../../model";
import { taskPath } from "./paths";
import type { Ticks } from "./use-ticks";

type Task = Output<typeof api.my.tasks.listClosed>["items"][number];

function Due({ dueOn, today }: { dueOn: string; today: string }) {
  if (dueOn < today) return <span className="overdue">Was due {shortDay(dueOn)}</span>;
  const near = { [today]: "today", [addDays(today, 1)]: "tomorrow" }[dueOn];
  return <span>Due {near ?? dayOf(dueOn, today)}</span>;
}

const dayOf = (date: string, today: string) =>
  date.slice(0, 4) === today.slice(0, 4)
    ? shortDay(date)
    : `${shortDay(date)}, ${date.slice(0, 4)}`;

type SummaryProps = { task: Task; today: string; showsStatus?: boolean };

function Summary({ task, today, showsStatus }: SummaryProps) {
  const { timeZone } = useClient();
  const { id, title, status, dueOn, priority, isRepeating, unread, assistantName } = task;
  const isOpen = isOpenStatus(status);
  const label = statusLabel(status, "client");
  return (
    <>
      <div className="stack">
        <Link to={taskPath(id)} dir="auto" className={clsx(unread > 0 && "unread")}>
          {title}
        </Link>
        <small className="marks">
          {isOpen && priority === "urgent" && <span className="overdue">Urgent</span>}
          {showsStatus && status !== "todo" && <span>{label}</span>}
          {isOpen && dueOn && <Due {...{ dueOn, today }} />}
          {!isOpen && <span>{`${label} ${dayOf(dateIn(task.movedAt, timeZone), today)}`}</span>}
          {isOpen && priority === "low" && <span>Low priority</span>}
          {isRepeating && (
            <span>
              <Repeat /> Repeats
            </span>
          )}
          {assistantName && <span>{assistantName}</span>}
        </small>
      </div>
      {unread > 0 && <span className="tag">{unread} new</span>}
    </>
  );
}

type OpenListProps = {
  tasks: Ticks["tasks"];
  today: string;
  /** Left out once the client can only read. */
  onTick?: Ticks["keep"];
  showsStatus?: boolean;
};

function OpenRow({
  task,
  onTick,
  ...shown
}: Omit<OpenListProps, "tasks"> & { task: Ticks["tasks"][number] }) {
  const { id: threadId, title, status, isTicked } = task;
  const { run, isBusy, problem } = usePageChange();
  const isHydrated = useHydrated();

  async function toggle() {
    const [movedFrom, moveTo] = isTicked
      ? (["done", status] as const)
      : ([status, "done"] as const);
    await api.my.threads.post({ threadId, moveTo, movedFrom });
    onTick?.(task);
  }
  const press = () => void (isBusy || run(toggle));

  return (
    <li className={clsx(isTicked && "done")}>
      {onTick && (
        <button
          type="button"
          role="checkbox"
          className="icon-button tick"
          aria-checked={isTicked}
          aria-label={title}
          aria-busy={isBusy}
          disabled={!isHydrated}
          onClick={press}
        >
          <Check />
        </button>
      )}
      {isTicked ? (
        <>
          <div className="stack">
            <Link to={taskPath(threadId)}>{title}</Link>
            <small>Marked as done</small>
          </div>
          <button type="button" className="link" aria-label={`Undo: ${title}`} onClick={press}>
            Undo
          </button>
        </>
      ) : (
        <Summary task={task} {...shown} />
      )}
      {problem && (
        <p className="error" role="alert">
          {problem}
        </p>
      )}
    </li>
  );
}

export function OpenList({ tasks, ...row }: OpenListProps) {
  return (
    <ul className="rows ticked my-tasks">
      {tasks.map((task) => (
        <OpenRow key={task.id} task={task} {...row} />
      ))}
    </ul>
  );
}

export function ClosedList({ tasks, today }: { tasks: Task[]; today: string }) {
  return (
    <ul className="rows ticked my-tasks" aria-label="Done and canceled tasks">
      {tasks.map((task) => (
        <li key={task.id}>
          <span className={clsx("outcome", task.completedAt && "ok")}>
            {task.completedAt ? <Check /> : <X />}
          </span>
          <Summary {...{ task, today }} />
        </li>
      ))}
    </ul>
  );
}
