import type { ReactNode } from "react";
import { countOf } from "~/platform/text-rules";
import { Panel } from "~/ui/panel";
import { freeHoursOf } from "../../model";
import { formatUtilization, WorkloadBar } from "../roster/badges";
import type { AssistantProps } from "./record";

type StatProps = { label: string; figure: ReactNode; children: ReactNode };

export function Stat({ label, figure, children }: StatProps) {
  return (
    <Panel aria-label={label} className="grid content-start gap-1.5 p-4 max-lg:first:col-span-full">
      <h2 className="text-sm text-ink-muted">{label}</h2>
      <p className="figure">{figure}</p>
      {children}
    </Panel>
  );
}

/** `training` is the Stat of training progress. */
export function AssistantStats({ assistant, training }: AssistantProps & { training: ReactNode }) {
  const { rating } = assistant;
  return (
    <div className="grid grid-cols-2 gap-4 lg:grid-cols-5">
      <Stat label="Utilization" figure={formatUtilization(assistant)}>
        <WorkloadBar {...assistant} />
      </Stat>
      <Stat label="Active Clients" figure={assistant.activeClients}>
        <small>{freeHoursOf(assistant)} h a week free</small>
      </Stat>
      {training}
      <Stat label="Rating" figure={rating?.mean.toFixed(1) ?? "N/A"}>
        <small>{rating ? `From ${countOf(rating.count, "rating")}` : "No ratings yet"}</small>
      </Stat>
      <Stat label="Tasks This Month" figure={assistant.tasksThisMonth}>
        <small>Completed</small>
      </Stat>
    </div>
  );
}
