import { z } from "zod";
import { timeSchema } from "~/features/assistants/schemas";
import {
  byClient,
  calendarDateSchema,
  idSchema,
  optional,
  paragraphs,
  typedNumber,
  wholeNumber,
} from "~/platform/schemas";
import { testLimits as limits } from "./model";

export const taskSchema = z.object({
  brief: paragraphs(limits.brief).min(1, "Describe the task"),
  dueOn: calendarDateSchema,
  dueTime: timeSchema,
});

export const sendingSchema = taskSchema.extend({
  ...byClient.shape,
  assistantIds: z
    .array(idSchema, "Choose at least one candidate")
    .min(1, "Choose at least one candidate")
    .max(limits.candidates, `Choose at most ${limits.candidates} candidates at a time`)
    .overwrite((ids) => [...new Set(ids.map((id) => id.toLowerCase()))]),
});

export const scoreSchema = z.object({
  score: optional(typedNumber(wholeNumber(1, limits.score))),
  notes: optional(paragraphs(limits.notes)),
});

export const answerSchema = z.object({ answer: paragraphs(limits.answer) });

/** All that a candidate may know of a test task. It holds no client, score or notes. */
export const myTestTaskShape = z.object({
  id: z.string(),
  brief: z.string(),
  state: z.enum(["unsent", "waiting", "overdue", "answered", "scored", "withdrawn"]),
  dueAt: z.date().nullable(),
  answer: z.string(),
  answeredAt: z.date().nullable(),
  revisedAt: z.date().nullable(),
  files: z.array(z.object({ id: z.string(), fileName: z.string(), sizeBytes: z.int() })),
});
