import { Play, Square } from "lucide-react";
import { href, Link } from "react-router";
import { Dot } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Menu, MenuItem } from "~/ui/menu";
import { StopTimer } from "./stop-timer";
import { type RunningTimer, useElapsed, useStartTimer, useTimerQuery } from "./use-timer";

function Running({ running, timeZone }: { running: RunningTimer; timeZone: string }) {
  const { clock, isForgotten } = useElapsed(running);
  return (
    <>
      <Link to={href("/va/hours")} className="flex h-control items-center gap-2 px-1">
        <Dot tone={isForgotten ? "warning" : "accent"} />
        <span className="max-w-48 truncate text-ink-muted max-md:sr-only">
          {isForgotten ? "Still working?" : running.workName}
        </span>
        <b role="timer" className="tabular-nums">
          {clock}
        </b>
      </Link>
      <StopTimer {...{ running, timeZone }} aria-label="Stop timer">
        <Square className="fill-current text-accent" /> <span className="max-md:hidden">Stop</span>
      </StopTimer>
    </>
  );
}

/** For the top bar, so that the timer is in reach on every page. */
export function TimerButton() {
  const timer = useTimerQuery().data;
  const start = useStartTimer();
  if (!timer) return null;
  if (timer.running) return <Running running={timer.running} timeZone={timer.timeZone} />;
  return (
    <Menu
      trigger={
        <Button disabled={start.isPending}>
          <Play /> Start timer
        </Button>
      }
    >
      {timer.choices.map(({ work, workName }) => (
        <MenuItem key={work} onSelect={() => start.mutate({ work })}>
          {workName}
        </MenuItem>
      ))}
    </Menu>
  );
}
