import { z } from "zod";
import {
  calendarDateSchema,
  idSchema,
  optional,
  paragraphs,
  requiredLine,
} from "~/platform/schemas";
import { priorities, taskStatuses, workKinds, workLimits } from "../model";

/** Staff name the client. The client side has only its own workspace, and need not. */
export const inWorkspace = z.object({ clientId: optional(idSchema) });

export const briefSchema = z.object({
  title: requiredLine(workLimits.taskTitle, "Describe the task"),
  details: optional(paragraphs(workLimits.taskDetails)),
  priority: z.enum(priorities, "Choose a priority").default("normal"),
  kind: optional(z.enum(workKinds, "Choose a kind of work")),
});

export const taskSchema = briefSchema.extend({ dueOn: optional(calendarDateSchema) });
export const staffTaskSchema = taskSchema.extend({ assistantId: optional(idSchema) });

const text = z.string().nullable();

export const briefShape = z.object({
  id: z.string(),
  clientId: z.string(),
  title: z.string(),
  details: text,
  priority: z.enum(priorities),
  kind: z.enum(workKinds).nullable(),
  assistantId: text,
  assistantName: text,
});

export const taskShape = briefShape.extend({
  status: z.enum(taskStatuses),
  dueOn: text,
  repeatId: text,
  /** When it got its status. */
  movedAt: z.date(),
  completedAt: z.date().nullable(),
  createdAt: z.date(),
});

export const taskRowShape = taskShape.omit({ details: true }).extend({
  unread: z.int(),
  /** False once its repeat has stopped. */
  isRepeating: z.boolean(),
});

export const workspaceShape = z.object({
  client: z.object({ id: z.string(), name: z.string(), timeZone: z.string(), today: z.string() }),
  isOpen: z.boolean(),
  /** The assistants who work for the client today, the lead first. */
  team: z.array(z.object({ id: z.string(), name: z.string() })),
});
