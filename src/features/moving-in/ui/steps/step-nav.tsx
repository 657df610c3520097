import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Check } from "lucide-react";
import { Link } from "react-router";
import { formatHours } from "~/features/hours/duration";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { type Step, steps } from "../../model";
import { guides, stepPath } from "./steps";

function standingOf(step: Step, progress: Output<typeof api.movingIn.getProgress>) {
  const { clients, assistants, agreements, importedMinutes, adopted, awaitingStripe } = progress;
  const counted = (count: number, note: string) => ({
    isDone: count > 0,
    note: count > 0 ? note : "None yet",
  });
  return {
    clients: counted(clients, countOf(clients, "client")),
    assistants: counted(assistants, countOf(assistants, "assistant")),
    agreements: counted(agreements, countOf(agreements, "agreement")),
    time: counted(importedMinutes, formatHours(importedMinutes)),
    stripe:
      awaitingStripe > 0
        ? { isDone: false, note: `${awaitingStripe} waiting` }
        : counted(adopted, `${adopted} adopted`),
    summary: { isDone: false, note: "Check the totals" },
  }[step];
}

export function StepNav({ current }: { current: Step }) {
  const { data: progress } = useQuery(orpc.movingIn.getProgress.queryOptions());
  return (
    <nav aria-label="Steps of moving in">
      <ol className="grid grid-cols-2 gap-2 sm:grid-cols-3 xl:grid-cols-6">
        {steps.map((step, index) => {
          const standing = progress && standingOf(step, progress);
          return (
            <li key={step}>
              <Link
                to={stepPath(step)}
                preventScrollReset
                aria-current={step === current ? "step" : undefined}
                className={clsx(
                  "flex h-full min-h-14 items-center gap-2.5 rounded-lg border bg-surface px-3 py-2 shadow-sm transition",
                  step === current
                    ? "border-accent ring-1 ring-accent"
                    : "hover:border-line-control",
                )}
              >
                <span
                  aria-hidden
                  className={clsx(
                    "grid size-7 flex-none place-items-center rounded-full text-sm font-semibold",
                    standing?.isDone
                      ? "bg-success-tint text-success"
                      : "bg-neutral-tint text-ink-soft",
                  )}
                >
                  {standing?.isDone ? <Check /> : index + 1}
                </span>
                <span className="min-w-0 *:block">
                  <b>{guides[step].label}</b> <small>{standing?.note}</small>
                </span>
              </Link>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
