import { z } from "zod";
import { calendarDateSchema, idSchema, line, optional } from "~/platform/schemas";
import { readMinutes } from "./duration";
import { DAY_MINUTES, timeLimits, TRAINING } from "./model";

const unclear = "Enter a duration such as 1:30, 1.5 or 90m";

/** A duration as people type it, read as minutes. */
export const typedDuration = line(20, unclear)
  .transform((typed) => readMinutes(typed) ?? -1)
  .refine((minutes) => minutes >= 0, unclear)
  .refine(
    (minutes) => minutes <= DAY_MINUTES,
    "That is more than 24 hours. For minutes, add an m, as in 45m",
  );

const noWork = "Choose a client or training";

/** Gives a client's id, or null for training. */
export const workSchema = z
  .string(noWork)
  .min(1, noWork)
  .max(100, noWork)
  .describe('A client\'s id, or "training"')
  .transform((work) => (work === TRAINING ? null : idSchema.parse(work.toLowerCase())));

export const detailsSchema = z.object({
  work: workSchema,
  taskId: optional(idSchema),
  note: line(timeLimits.note).default(""),
});
export type Details = z.output<typeof detailsSchema>;

export const whoseSchema = z.object({
  assistantId: optional(idSchema).describe("For admins only. Assistants always get their own time"),
});

const timeOfDay = z.iso.time({ precision: -1, error: "Enter a time such as 09:30" });

export const entrySchema = detailsSchema.extend({
  workedOn: calendarDateSchema,
  duration: optional(typedDuration).describe('Such as "1:30". Used without `from` and `to`'),
  from: optional(timeOfDay).describe("In the assistant's time zone"),
  to: optional(timeOfDay).describe("A time before `from` falls on the next day"),
});
export type EntryInput = z.output<typeof entrySchema>;

export const workShape = z.object({ work: z.string(), workName: z.string() });

/** A client or training, which an assistant can log time against. */
export const choiceShape = workShape.extend({
  terms: z.array(z.object({ startsOn: z.string(), endsOn: z.string().nullable() })),
  tasks: z.array(z.object({ id: z.string(), title: z.string() })),
});
