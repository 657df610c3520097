import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { MINUTE_MS, SECOND_MS } from "~/platform/time/durations";
import { formatHours, formatMinutes } from "../../duration";
import { timeLimits } from "../../model";
import { problemOf } from "../week/problem-of";

export type Timer = Output<typeof api.hours.timer.get>;
export type RunningTimer = NonNullable<Timer["running"]>;

/** Changes to time are sent one at a time, so a note or a cell is saved before the next step. */
export const inTurn = { scope: { id: "hours" } };
export const withProblemToast = {
  ...inTurn,
  onError: (error: unknown) => void toast.error(problemOf(error)),
};

export function announceLogged({ minutes }: { minutes: number }): void {
  if (minutes > 0) toast.success(`Logged ${formatHours(minutes)}`);
  else toast("Timer stopped, with nothing to log");
}

export const useTimerQuery = () => useQuery(orpc.hours.timer.get.queryOptions());
export const useStartTimer = () =>
  useMutation(orpc.hours.timer.start.mutationOptions(withProblemToast));

/** The running clock, as "1:05:09", and whether it has run too long to be believed. */
export function useElapsed(running: RunningTimer) {
  const { dataUpdatedAt } = useTimerQuery();
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), SECOND_MS);
    return () => clearInterval(ticking);
  }, []);

  const ms = running.elapsedMs + Math.max(0, now - dataUpdatedAt);
  const seconds = String(Math.floor((ms % MINUTE_MS) / SECOND_MS)).padStart(2, "0");
  return {
    clock: `${formatMinutes(Math.floor(ms / MINUTE_MS))}:${seconds}`,
    isForgotten: ms >= timeLimits.timerMinutes * MINUTE_MS,
  };
}
