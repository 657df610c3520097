import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { toast } from "sonner";
import { type api, errorMessage, type Output } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { LocalDate } from "~/ui/local-time";
import { Loaded, ShowMore } from "~/ui/states";
import { isOpenStatus, statusLabel, threadPath } from "../../model";
import type { Concern } from "../../oversight/model";

type Row = Output<typeof api.workspace.oversight.list>["items"][number];
type ListName = Concern | "unused";

function Since({ concern, row: { since, task } }: { concern: ListName; row: Row }) {
  if (!since) return null;
  if (concern === "overdue") {
    return task?.dueOn && <Badge tone="danger">Was due {formatCalendarDate(task.dueOn)}</Badge>;
  }
  return (
    <Badge tone="warning">
      Since <LocalDate at={since} />
    </Badge>
  );
}

function lastWords({ message, aboutName }: Row): string | null {
  if (!message) return null;
  const words = message.text || (message.removedAt ? "(removed)" : "(a file)");
  return message.authorName === aboutName ? words : `${message.authorName}: ${words}`;
}

function ConcernRow(props: { concern: ListName; row: Row; children: ReactNode }) {
  const { concern, row, children } = props;
  const { task, aboutName, clientId, assistantNames } = row;
  const facts = [
    task ? aboutName : concern === "unanswered" && (clientId ? "Conversation" : "To the agency"),
    clientId && (assistantNames ? `with ${assistantNames}` : "no assistant"),
    task && !isOpenStatus(task.status) && statusLabel(task.status, "agency"),
  ];
  return (
    <li className="relative flex flex-wrap items-center gap-x-3 gap-y-2 border-t px-4 py-2.75 hover:bg-paper">
      <Avatar name={aboutName} className="self-start max-md:hidden" />
      <Link
        to={threadPath(row, "agency")}
        className="grid min-w-0 flex-1 gap-0.5 wrap-anywhere max-md:basis-full"
      >
        <b>{task?.title ?? aboutName}</b>
        <span className="line-clamp-2 text-ink-soft empty:hidden">{lastWords(row)}</span>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </Link>
      <span className="max-md:flex-1">
        <Since {...{ concern, row }} />
      </span>
      {children}
    </li>
  );
}

function useSetNeedsAnswer() {
  const mutation = useMutation(
    orpc.workspace.oversight.setNeedsAnswer.mutationOptions({
      onError: (error) => toast.error(errorMessage(error)),
      onSuccess(_, verdict) {
        if (verdict.needsAnswer) return;
        const undo = (): void => mutation.mutate({ ...verdict, needsAnswer: true });
        toast.success("Marked as needing no answer", { action: { label: "Undo", onClick: undo } });
      },
    }),
  );
  return mutation;
}

export const useConcernList = (concern: ListName) =>
  useInfiniteQuery(
    orpc.workspace.oversight.list.infiniteOptions({
      ...byCursor,
      input: (cursor: number | null) => ({ concern, cursor }),
    }),
  );

type ConcernListProps = { concern: ListName; label: string; whenEmpty?: ReactNode };

export function ConcernList({ concern, label, whenEmpty }: ConcernListProps) {
  const query = useConcernList(concern);
  const { mutate, isPending } = useSetNeedsAnswer();
  return (
    <Loaded query={query} what="this list">
      {({ pages }) => {
        const rows = pages.flatMap(({ items }) => items);
        if (rows.length === 0) return whenEmpty;
        return (
          <>
            <ul aria-label={label}>
              {rows.map((row) => {
                const { threadId, message } = row;
                return (
                  <ConcernRow key={threadId} {...{ concern, row }}>
                    {concern === "unanswered" && message && (
                      <Button
                        disabled={isPending}
                        onClick={() => mutate({ threadId, id: message.id, needsAnswer: false })}
                      >
                        No answer needed
                        <span className="sr-only">: {row.task?.title ?? row.aboutName}</span>
                      </Button>
                    )}
                  </ConcernRow>
                );
              })}
            </ul>
            <ShowMore query={query} label="Show more" />
          </>
        );
      }}
    </Loaded>
  );
}
