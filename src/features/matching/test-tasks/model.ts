import { href } from "react-router";
import { fileSizeProblem } from "~/features/assistants/model";
import { searchPath } from "../model";

/** Limits that the forms and the server both hold to. */
export const testLimits = {
  brief: 5000,
  answer: 20_000,
  notes: 5000,
  score: 10,
  candidates: 10,
  daysAhead: 30,
  files: 5,
  fileMegabytes: 10,
} as const;

/** An admin opens these on their own computer, so no kind that can hold a program is taken. */
export const answerFileKinds = [
  ...["pdf", "docx", "xlsx", "pptx", "txt"],
  ...["png", "jpg", "jpeg", "webp", "mp3", "m4a", "mp4"],
];

export const kindOfFile = (name: string) => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? "";

export function answerFileProblem({ name, size }: { name: string; size: number }): string | null {
  return answerFileKinds.includes(kindOfFile(name))
    ? fileSizeProblem(size, testLimits.fileMegabytes)
    : `Save it as one of these kinds of file: ${answerFileKinds.join(", ")}`;
}

type Times = { dueAt: Date | null; answeredAt: Date | null; revisedAt: Date | null };
type Progress = Times & { score: number | null; withdrawnAt: Date | null };

export type TestState = "unsent" | "waiting" | "overdue" | "answered" | "scored" | "withdrawn";

/** A task counts as withdrawn from the moment its search ends, before the job has marked it. */
export function testStateOf(task: Progress, isSearchOpen: boolean, now: Date): TestState {
  if (task.score !== null) return "scored";
  if (task.withdrawnAt || !isSearchOpen) return "withdrawn";
  if (task.answeredAt) return "answered";
  if (!task.dueAt) return "unsent";
  return now > task.dueAt ? "overdue" : "waiting";
}

export const isSettled = (state: TestState) => state === "scored" || state === "withdrawn";

export function latenessOf({ dueAt, answeredAt, revisedAt }: Times): string | null {
  if (!dueAt || !answeredAt) return null;
  if (answeredAt > dueAt) return "Late";
  return revisedAt && revisedAt > dueAt ? "Changed after the deadline" : null;
}

/** Changes whenever the candidate sends or changes the answer. */
export const answerVersionOf = ({ answeredAt, revisedAt }: Times) =>
  (revisedAt ?? answeredAt)?.toISOString() ?? "";

export const testTaskPath = (clientId: string, id: string) => `${searchPath(clientId)}?test=${id}`;
export const myTestTaskPath = (id: string) => href("/va/test-tasks/:id", { id });
export const answerFilePath = (id: string) => href("/test-task-files/:id", { id });
