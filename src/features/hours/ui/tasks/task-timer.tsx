import { Play, Square } from "lucide-react";
import { Button } from "~/ui/button";
import { StopTimer } from "../timer/stop-timer";
import {
  announceLogged,
  type RunningTimer,
  useElapsed,
  useStartTimer,
  useTimerQuery,
} from "../timer/use-timer";

type TaskTimerProps = {
  task: { id: string; clientId: string; title: string };
  /** In a row, a phone has room only for the icon. */
  isInRow?: boolean;
};

function Clock({ running }: { running: RunningTimer }) {
  return <span className="tabular-nums">{useElapsed(running).clock}</span>;
}

/** Starts the timer for this task, logging any other first, and stops it while it runs for this one. */
export function TaskTimer({ task, isInRow }: TaskTimerProps) {
  const timer = useTimerQuery().data;
  const start = useStartTimer();
  const wordsClass = isInRow ? "max-md:hidden" : undefined;
  const className = isInRow
    ? "flex-none last:mr-2 max-md:w-control max-md:px-0 md:min-w-24"
    : undefined;

  if (timer?.running?.taskId === task.id) {
    return (
      <StopTimer
        running={timer.running}
        timeZone={timer.timeZone}
        variant="primary"
        aria-label={`Stop timer: ${task.title}`}
        className={className}
      >
        <Square className="fill-current" />
        <span className={wordsClass}>
          {!isInRow && "Stop timer · "}
          <Clock running={timer.running} />
        </span>
      </StopTimer>
    );
  }
  return (
    <Button
      aria-label={`Start timer: ${task.title}`}
      className={className}
      disabled={start.isPending}
      onClick={() =>
        start.mutate(
          { work: task.clientId, taskId: task.id },
          { onSuccess: ({ loggedMinutes: minutes }) => minutes > 0 && announceLogged({ minutes }) },
        )
      }
    >
      <Play /> <span className={wordsClass}>{isInRow ? "Start" : "Start timer"}</span>
    </Button>
  );
}
