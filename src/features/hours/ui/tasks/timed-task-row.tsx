import { useMutation } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { KindSelect } from "~/features/workspace/ui/tasks/kind-select";
import { TaskRow } from "~/features/workspace/ui/tasks/task-row";
import { orpc } from "~/platform/api/queries";
import { announceLogged, useTimerQuery, withProblemToast } from "../timer/use-timer";
import { TaskTimer } from "./task-timer";

/** An assistant's row of a task. Checking it off also logs the timer that is running for it. */
export function TimedTaskRow({ children, ...row }: ComponentProps<typeof TaskRow>) {
  const { task } = row;
  const isRunning = useTimerQuery().data?.running?.taskId === task.id;
  const stop = useMutation(
    orpc.hours.timer.stop.mutationOptions({ ...withProblemToast, onSuccess: announceLogged }),
  );
  // A timer that cannot be logged, such as a forgotten one, says so and does not keep the task open.
  const stopIfRunning = () => isRunning && stop.mutateAsync({ taskId: task.id }).catch(() => null);
  return (
    <div className={isRunning ? "bg-accent-tint/50" : undefined}>
      <TaskRow {...row} beforeDone={stopIfRunning}>
        <TaskTimer task={task} isInRow />
        {children}
      </TaskRow>
      {isRunning && !task.kind && (
        <div className="pr-4 pb-3 pl-12 md:pl-11">
          <KindSelect taskId={task.id} />
        </div>
      )}
    </div>
  );
}
