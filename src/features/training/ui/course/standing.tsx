import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "~/ui/badge";
import { Meter } from "~/ui/meter";
import type { ModuleState } from "../../model";

export type Standing = {
  state: ModuleState;
  lessonsRead: number;
  lessonCount: number;
  attemptsUsed: number;
  bestPercent: number | null;
};

export function StandingBadge({ standing }: { standing: Standing }) {
  const { state, lessonsRead, lessonCount, attemptsUsed, bestPercent } = standing;
  switch (state) {
    case "passed":
      return <Badge tone="success">Passed · {bestPercent}%</Badge>;
    case "out_of_attempts":
      return <Badge tone="danger">No attempts left</Badge>;
    case "quiz_ready":
      return <Badge tone="warning">{attemptsUsed > 0 ? "Quiz to retake" : "Quiz to take"}</Badge>;
    case "reading":
      return (
        <Badge tone="info">
          {lessonsRead} of {lessonCount} read
        </Badge>
      );
    case "not_started":
      return <Badge>Not started</Badge>;
  }
}

/** A step's number, or a check mark once it is done. */
export function StepMark({ isDone, children }: { isDone?: boolean; children: ReactNode }) {
  return (
    <span
      className={clsx(
        "grid size-7.5 flex-none place-items-center rounded-full text-xs font-semibold",
        isDone ? "bg-success-tint text-success" : "bg-neutral-tint text-ink-soft",
      )}
    >
      {isDone ? <Check role="img" aria-label="Done" /> : children}
    </span>
  );
}

type Progress = { completed: number; total: number; percent: number };

export function ProgressFigure({
  progress: { completed, total, percent },
}: {
  progress: Progress;
}) {
  return (
    <div className="grid gap-2">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className="figure">{percent}%</span>
        <span className="text-ink-muted">
          {completed} / {total} modules completed
        </span>
      </p>
      <Meter value={percent} tone={percent === 100 ? "success" : "accent"} />
    </div>
  );
}
