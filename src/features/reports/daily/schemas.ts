import { z } from "zod";
import { byClient, line, paragraphs } from "~/platform/schemas";
import { reportLimits } from "../model";

export const lineSchema = z.object({ line: paragraphs(reportLimits.line).default("") });
export const sendSchema = lineSchema.extend({ ...byClient.shape, version: line(100) });

const task = z.object({ taskId: z.string(), title: z.string() });

/** A colleague gets it with no time: `minutes` is null, and `worked` is empty. */
const dayOfWorkShape = z.object({
  /** The earliest day of its work. */
  sinceOn: z.string(),
  done: z.array(task.extend({ minutes: z.int().nullable(), isAgain: z.boolean() })),
  /** Time on open tasks, and time with no task. */
  worked: z.array(task.extend({ taskId: z.string().nullable(), minutes: z.int() })),
  waiting: z.array(task),
  /** Time of earlier reports that has since been taken off or moved to other work. Never positive. */
  correctedMinutes: z.int(),
  /** Of `done` and `worked` together. */
  minutes: z.int().nullable(),
});
export type DayOfWork = z.infer<typeof dayOfWorkShape>;

/** What a report has accounted for, so that the next one holds only the difference. */
export type Counted = {
  entries: { id: string; workedOn: string; minutes: number }[];
  tasks: { id: string; completedAt: string }[];
};

export const dailyReportShape = z.object({
  id: z.string(),
  clientId: z.string(),
  assistantName: z.string(),
  line: z.string(),
  work: dayOfWorkShape,
  sentAt: z.date(),
  editedAt: z.date().nullable(),
  /** The client's, or a colleague's own. */
  timeZone: z.string(),
  isUnread: z.boolean(),
  isMine: z.boolean(),
});
export type DailyReport = z.infer<typeof dailyReportShape>;

export const dailyPageShape = z.object({
  items: z.array(dailyReportShape),
  nextCursor: z.string().nullable(),
});

export const draftShape = z.object({
  clientId: z.string(),
  clientName: z.string(),
  timeZone: z.string(),
  /** The client's date. */
  today: z.string(),
  /** Null while there is nothing new to report. */
  work: dayOfWorkShape.nullable(),
  version: z.string(),
  isTimerRunning: z.boolean(),
  /** Set on the last day on which the assistant can reach this client. */
  accessEndsAt: z.date().nullable(),
});
