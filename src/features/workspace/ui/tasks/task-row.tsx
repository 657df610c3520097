import { useMutation, useQueryClient } from "@tanstack/react-query";
import clsx from "clsx";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { dateIn, formatCalendarDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Badge } from "~/ui/badge";
import { useNow } from "~/ui/hooks/use-now";
import { LocalDate } from "~/ui/local-time";

export type Task = Output<typeof api.workspace.tasks.listMine>[number];

/** The date where the viewer is. */
export function useToday(): string {
  return dateIn(useNow(), viewerZone());
}

function When({ task: { dueOn, completedAt } }: { task: Task }) {
  const today = useToday();
  if (completedAt) {
    return (
      <span>
        Done <LocalDate at={completedAt} />
      </span>
    );
  }
  if (!dueOn) return null;
  if (dueOn === today) return <Badge tone="warning">Due today</Badge>;
  const date = formatCalendarDate(dueOn);
  return dueOn < today ? <Badge tone="danger">Was due {date}</Badge> : <span>Due {date}</span>;
}

type TaskRowProps = {
  task: Task;
  /** Whose it is. */
  note: ReactNode;
  children?: ReactNode;
};

export function TaskRow({ task, note, children }: TaskRowProps) {
  const queryClient = useQueryClient();
  const send = (isDone: boolean) =>
    api.workspace.threads.post({ threadId: task.id, moveTo: isDone ? "done" : "todo" });
  const onError = (error: unknown) => void toast.error(errorMessage(error));
  // By then this row has left the list, and its mutation with it.
  const undo = () => void send(false).then(() => queryClient.invalidateQueries(), onError);
  const setDone = useMutation({
    mutationFn: send,
    onSuccess(_, isDone) {
      if (isDone) toast.success("Task done", { action: { label: "Undo", onClick: undo } });
    },
    onError,
  });
  const isDone = setDone.isPending ? setDone.variables : task.completedAt !== null;

  return (
    <li className="flex items-start border-t py-1.5 pr-2 pl-1 md:pl-2">
      <label className="grid size-control flex-none cursor-pointer place-items-center">
        <input
          type="checkbox"
          aria-label={task.title}
          className="size-4.5 accent-ink"
          checked={isDone}
          onChange={() => setDone.mutate(!isDone)}
        />
      </label>
      <div className="grid min-w-0 flex-1 gap-0.5 py-1.5 pl-1 wrap-anywhere max-md:pt-3">
        <b className={clsx(isDone && "text-ink-muted line-through")}>{task.title}</b>
        <small className="flex flex-wrap items-center gap-x-3">
          <When task={task} />
          {note}
        </small>
      </div>
      {children}
    </li>
  );
}
