import { formatCalendarDate } from "~/platform/time/format";
import type { SideName } from "../../files/model";
import { isOpenStatus, priorityLabels, statusLabel, workKindLabels } from "../../model";
import type { TaskData } from "./task-data";

type Fact = { label: string; value: string | null; tone?: string };

function dueFact({ task: { dueOn, status }, client }: TaskData): Fact {
  if (!dueOn) return { label: "Due", value: null };
  const date = formatCalendarDate(dueOn);
  if (!isOpenStatus(status) || dueOn > client.today) return { label: "Due", value: date };
  return dueOn === client.today
    ? { label: "Due", value: `Today, ${date}` }
    : { label: "Due", value: `${date} · Overdue`, tone: "danger" };
}

export function TaskFacts({ side, data }: { side: SideName; data: TaskData }) {
  const { status, priority, kind, assistantName } = data.task;
  const facts: Fact[] = [
    { label: "Client", value: side === "my" ? null : data.client.name },
    dueFact(data),
    {
      label: "Priority",
      value: priority === "normal" ? null : priorityLabels[priority],
      tone: priority === "urgent" ? "danger" : undefined,
    },
    { label: "Kind of work", value: kind && workKindLabels[kind] },
    { label: "Assigned to", value: assistantName },
  ];
  return (
    <dl className="ws-facts">
      <div>
        <dt>Status</dt>
        <dd>
          <span className="ws-status" data-status={status}>
            {statusLabel(status, side === "my" ? "client" : "assistant")}
          </span>
        </dd>
      </div>
      {facts
        .filter(({ value }) => value)
        .map(({ label, value, tone }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd data-tone={tone}>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
