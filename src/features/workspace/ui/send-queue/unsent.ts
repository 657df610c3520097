import type { SideName } from "../../files/model";
import type { Priority, TaskStatus, WorkKind } from "../../model";

/** The person who is signed in: a client, a colleague or a member of staff. */
export type Writer = { side: SideName; personId: string };

export type TaskOptions = {
  dueOn: string;
  priority: Priority;
  kind: WorkKind | "";
  repeat: string;
  assistantId: string;
};

type Message = {
  kind: "message";
  /** The page on which it was written. */
  path: string;
  isPrivate: boolean;
  moveTo: TaskStatus | null;
  movedFrom: TaskStatus | null;
};
type NewTask = { kind: "task"; title: string; details: string; options: TaskOptions };

/** A new task has the client's id for its thread, as its uploads do. */
export type Written = { threadId: string; text: string } & (Message | NewTask);

export type Unsent = Written & {
  sendKey: string;
  personId: string;
  position: number;
  fileNames: string[];
  /** Those of its files that have been uploaded, in the same order. */
  fileIds: string[];
  /** It went out and no reply came back, so it can no longer be taken back. */
  mayHaveArrived?: boolean;
  /** The server's reason for not taking it. */
  refusal?: string;
  /** The message arrived without its move, since someone else had given the task this status. */
  missedMove?: TaskStatus;
  /** The browser would not store it, so it lasts only as long as this page. */
  isInMemory?: boolean;
};

export const isDue = (item: Unsent) => !item.refusal && !item.missedMove;

/** Where on a page it shows: in a conversation, or under a client's box for new tasks. */
export const placeOf = ({ kind, threadId }: Pick<Written, "kind" | "threadId">) =>
  `${kind} ${threadId}`;

/** `crypto.randomUUID` is missing from a site that is served without HTTPS. */
export function newSendKey(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
