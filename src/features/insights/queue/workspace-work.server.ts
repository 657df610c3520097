// The Work page lists all of these. The queue takes a few rows, however many there are.
import { countOverdue, listUnanswered } from "~/features/workspace/index.server";
import { threadPath } from "~/features/workspace/model";
import { concernPath } from "~/features/workspace/oversight/model";
import { countOf } from "~/platform/text-rules";
import { dateIn, formatCalendarDate } from "~/platform/time/format";
import type { QueueRow } from "./model";
import { type Source, type Sources, waitingSince } from "./rows.server";

const MOST_NAMED = 3;

const unansweredMessages: Source = async (ctx, moment) => {
  const { items, total } = await listUnanswered(ctx, MOST_NAMED);
  const rows = items.map((item): QueueRow => ({
    // A new wait is new work, which a snooze of the last one does not hide.
    key: `unanswered:${item.threadId}:${Number(item.since)}`,
    title: `${item.aboutName} is waiting for an answer`,
    detail: item.task?.title ?? (item.clientId ? "In the conversation" : "Wrote to the agency"),
    person: item.aboutName,
    clientId: item.clientId ?? undefined,
    ...waitingSince(item.since ?? moment.now, moment),
    action: { label: "Read message", to: threadPath(item, "agency") },
  }));
  if (total <= MOST_NAMED) return rows;
  return [
    {
      key: "unanswered-messages",
      title: `${total} conversations are waiting for an answer`,
      detail: `${items[0]?.aboutName} has waited longest`,
      ...waitingSince(items[0]?.since ?? moment.now, moment),
      action: { label: "See messages", to: concernPath("unanswered") },
    },
  ];
};

const overdueTasks: Source = async (ctx, moment) => {
  const { count, clients, since } = await countOverdue(ctx);
  if (!since) return [];
  return [
    {
      key: "overdue-tasks",
      title: `${countOf(count, "task is", "tasks are")} overdue`,
      detail: `For ${countOf(clients, "client")} · since ${formatCalendarDate(dateIn(since, "UTC"))}`,
      // They are the assistants' to do, so they do not push ahead of the owner's own work.
      ...{ dueAt: moment.endOf(moment.today), status: "Overdue", isLate: true },
      action: { label: "See tasks", to: concernPath("overdue") },
    },
  ];
};

export const workspaceSources: Sources = [
  ["clients", unansweredMessages],
  ["clients", overdueTasks],
];
