import type { ComponentProps } from "react";
import { TimedTaskRow } from "~/features/hours/ui/tasks/timed-task-row";
import type { DayClient } from "./day";

type DayRowProps = Omit<ComponentProps<typeof TimedTaskRow>, "today" | "note"> & {
  clients: DayClient[];
};

export function DayRow({ clients, ...row }: DayRowProps) {
  const client = clients.find(({ id }) => id === row.task.clientId);
  return client && <TimedTaskRow {...row} today={client.today} note={client.name} />;
}
