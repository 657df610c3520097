import { z } from "zod";
import {
  calendarDateSchema,
  idSchema,
  optional,
  paragraphs,
  requiredLine,
} from "~/platform/schemas";
import { workLimits } from "../model";

export const taskSchema = z.object({
  title: requiredLine(workLimits.taskTitle, "Describe the task"),
  details: optional(paragraphs(workLimits.taskDetails)),
  dueOn: optional(calendarDateSchema),
});

export const staffTaskSchema = taskSchema.extend({ assistantId: optional(idSchema) });

const text = z.string().nullable();

/** What a client sees of a task. */
export const taskShape = z.object({
  id: z.string(),
  title: z.string(),
  details: text,
  dueOn: text,
  completedAt: z.date().nullable(),
  assistantName: text,
});

export const staffTaskShape = taskShape.extend({
  clientId: z.string(),
  client: z.object({ firstName: z.string(), lastName: z.string() }),
  assistantId: text,
});
