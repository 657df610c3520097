import { Notice } from "~/ui/notice";
import { StopTimer } from "../timer/stop-timer";
import { useTimerQuery } from "../timer/use-timer";

/** On every page, because the task may have been closed elsewhere, or by the client. */
export function ClosedTaskTimer() {
  const timer = useTimerQuery().data;
  if (!timer?.running?.isTaskClosed) return null;
  return (
    <Notice tone="warning">
      <div className="flex flex-wrap items-center justify-between gap-2">
        “{timer.running.taskTitle}” is closed, and your timer is still running for it.
        <StopTimer running={timer.running} timeZone={timer.timeZone} className="text-ink">
          Stop and log the time
        </StopTimer>
      </div>
    </Notice>
  );
}
