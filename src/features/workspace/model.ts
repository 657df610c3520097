import { href } from "react-router";

/** Limits that the forms and the server both hold to. */
export const workLimits = {
  taskTitle: 200,
  taskDetails: 5000,
  comment: 5000,
  openTasks: 500,
  repeats: 100,
  filesPerMessage: 10,
} as const;

export const openTaskStatuses = ["todo", "doing", "waiting"] as const;
/** The next step is the assistant's. */
export const workableStatuses = ["todo", "doing"] as const;
/** A task is canceled rather than deleted, since its conversation and its time are other people's too. */
export const taskStatuses = ["todo", "doing", "waiting", "done", "canceled"] as const;
export type TaskStatus = (typeof taskStatuses)[number];

export const isOpenStatus = (status: TaskStatus) => openTaskStatuses.some((one) => one === status);

export const isWaitingStatus = (status: TaskStatus) => status === "waiting";
export const isUnstartedStatus = (status: TaskStatus) => status === "todo";

export const priorities = ["low", "normal", "urgent"] as const;
export type Priority = (typeof priorities)[number];
export const priorityLabels: Record<Priority, string> = {
  low: "Low",
  normal: "Normal",
  urgent: "Urgent",
};

export const workKinds = [
  "inbox",
  "calendar",
  "clients",
  "content",
  "marketing",
  "operations",
  "research",
  "personal",
] as const;
export type WorkKind = (typeof workKinds)[number];
export const workKindLabels: Record<WorkKind, string> = {
  inbox: "Inbox",
  calendar: "Calendar",
  clients: "Customers",
  content: "Content",
  marketing: "Marketing",
  operations: "Operations",
  research: "Research",
  personal: "Personal",
};

/** The part that someone plays in a workspace. */
export const parties = ["client", "colleague", "assistant", "agency"] as const;
export type Party = (typeof parties)[number];

export const isClientSide = (party: Party | null) => party === "client" || party === "colleague";

export function statusLabel(status: TaskStatus, reader: Party): string {
  const waiting = isClientSide(reader) ? "Waiting on you" : "Waiting on client";
  return { todo: "To do", doing: "In progress", waiting, done: "Done", canceled: "Canceled" }[
    status
  ];
}

/** What an entry in a thread records. With "moved", its statuses say from where to where. */
export const commentKinds = ["message", "added", "moved", "changed"] as const;

/** One field of an edit, in the words that the history shows. Null is an empty field. */
export type TaskChange = { label: string; from: string | null; to: string | null };

export const attachmentKinds = ["picture", "audio", "other"] as const;

/**
 * A thread has the id of what it is about: a task, a client for the running conversation, or an
 * assistant for the line between that assistant and the agency.
 */
export type ThreadRef = { taskId: string | null; clientId: string | null; threadId: string };

export function threadPath({ taskId, clientId, threadId }: ThreadRef, reader: Party): string {
  if (isClientSide(reader)) {
    return taskId ? href("/my/tasks/:id", { id: taskId }) : href("/my/conversation");
  }
  if (reader === "assistant") {
    if (taskId) return href("/va/tasks/:id", { id: taskId });
    return clientId ? href("/va/conversations/:clientId", { clientId }) : href("/va/agency");
  }
  if (taskId) return href("/admin/work/tasks/:id", { id: taskId });
  if (clientId) return href("/admin/work/conversations/:clientId", { clientId });
  return href("/admin/work/assistants/:assistantId", { assistantId: threadId });
}

export const clientWorkPath = (clientId: string) =>
  `${href("/admin/crm/:clientId", { clientId })}?tab=work`;
