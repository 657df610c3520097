import { DAY_MS } from "~/platform/time/durations";
import { describeSpan } from "./describe-span";
import { useNow } from "./hooks/use-now";
import { toneStyle } from "./tone";

type PromiseClockProps = {
  promise: string;
  startedAt: Date;
  dueAt: Date;
  /** Names the deadline, as in "day 8", in place of the time that is left. */
  deadline?: string;
};

/** The dial shows the time used. It warns within a day of the deadline, and is red once late. */
export function PromiseClock({ promise, startedAt, dueAt, deadline }: PromiseClockProps) {
  const leftMs = dueAt.getTime() - useNow().getTime();
  const used = Math.min(1, 1 - leftMs / (dueAt.getTime() - startedAt.getTime()));
  const due = deadline ? `due ${deadline}` : `due in ${describeSpan(leftMs)}`;
  const onTimeTone = leftMs <= DAY_MS ? "warning" : "neutral";

  return (
    <span
      className="inline-flex h-6 items-center gap-1.5 rounded-full pr-2.5 pl-1.5 text-xs font-semibold whitespace-nowrap"
      style={toneStyle(leftMs < 0 ? "danger" : onTimeTone)}
    >
      <i
        className="size-3 rounded-full border border-current"
        style={{ background: `conic-gradient(currentColor ${used}turn, transparent 0)` }}
      />
      {promise} {leftMs < 0 ? `${describeSpan(-leftMs)} late` : due}
    </span>
  );
}
