import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { api, errorMessage, fieldProblems, isRefusal } from "~/platform/api/client";
import type { SideName } from "../../files/model";
import { isOpenStatus, statusLabel, type TaskStatus } from "../../model";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { newSendKey } from "../send-queue/unsent";
import type { TaskData } from "./task-data";

type Choice = { to: TaskStatus; label: string; look?: "solid" | "quiet" };

function choicesFor(side: SideName, { task: { status }, isOpen }: TaskData): Choice[] {
  const isStaff = side === "workspace";
  if (!isOpenStatus(status)) return isOpen ? [{ to: "todo", label: "Reopen" }] : [];
  if (!isOpen && !isStaff) return [];
  const takeUp: Choice =
    status === "doing"
      ? { to: "todo", label: "Back to “To do”" }
      : { to: "doing", label: status === "waiting" ? "Stop waiting" : "Start" };
  return [
    { to: "done", label: "Mark done", look: isStaff ? "solid" : undefined },
    ...(isStaff && isOpen ? [takeUp] : []),
    { to: "canceled", label: "Cancel task", look: "quiet" },
  ];
}

type Move = { from: TaskStatus; to: TaskStatus; isUndo?: boolean };

type StatusButtonsProps = {
  side: SideName;
  data: TaskData;
  /** The client side reopens a finished task by saying what is still needed. */
  onNeedsComment: () => void;
  /** More buttons for the same row. */
  children: ReactNode;
};

export function StatusButtons({ side, data, onNeedsComment, children }: StatusButtonsProps) {
  const { id: threadId, status } = data.task;
  const cache = useQueryClient();
  const { mutate, variables, error, isPending, isSuccess } = useMutation({
    // With a key for each press, a move that was made before is never taken for this one.
    mutationFn: ({ from, to }: Move) =>
      api[side].threads.post({ threadId, moveTo: to, movedFrom: from, sendKey: newSendKey() }),
    onError: (error) => void (isRefusal(error) && cache.invalidateQueries()),
  });
  const last = isSuccess && !variables.isUndo && variables.to === status ? variables : null;

  function press(to: TaskStatus) {
    if (side === "my" && status === "done") onNeedsComment();
    else mutate({ from: status, to });
  }
  return (
    <>
      <div className="ws-buttons ws-task-buttons">
        {choicesFor(side, data).map(({ to, label, look }, index) => (
          <Button
            // The button in the same place keeps the focus when the status changes.
            key={index}
            look={look}
            isBusy={isPending}
            // The second click of a double click would land on the button that undoes the first.
            onClick={({ detail }) => detail < 2 && press(to)}
          >
            {to === "done" && <Check />}
            {label}
          </Button>
        ))}
        {children}
      </div>
      <div aria-live="polite">
        {last && (
          <p className="ws-undo">
            Changed to “{statusLabel(status, side === "my" ? "client" : "assistant")}”.
            <Button onClick={() => mutate({ from: status, to: last.from, isUndo: true })}>
              Undo
            </Button>
          </p>
        )}
      </div>
      <Problem>{error && (Object.values(fieldProblems(error))[0] ?? errorMessage(error))}</Problem>
    </>
  );
}
