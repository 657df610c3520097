import { z } from "zod";
import { idSchema, wholeNumber } from "~/platform/schemas";
import { limits, moduleStates, questionKinds } from "../model";

export const submissionSchema = z.object({
  moduleId: idSchema,
  quizVersion: z.int(),
  /** Which attempt she believes this is, so that sending it twice spends only one. */
  attemptNumber: z.int(),
  /** For each question, the places of the choices that she made. */
  answers: z
    .array(z.array(wholeNumber(0, limits.choices - 1)).max(limits.choices))
    .max(limits.questions),
});
export type Submission = z.output<typeof submissionSchema>;

export const progressSchema = z.object({ completed: z.int(), total: z.int(), percent: z.int() });

const standingSchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  isRequired: z.boolean(),
  certification: z.string().nullable(),
  state: z.enum(moduleStates),
  lessonCount: z.int(),
  lessonsRead: z.int(),
  attemptsUsed: z.int(),
  attemptsLeft: z.int().nullable(),
  bestPercent: z.int().nullable(),
  passedAt: z.date().nullable(),
  lastActiveAt: z.date().nullable(),
});

const certificateSchema = z.object({
  id: z.string(),
  name: z.string(),
  isCourse: z.boolean(),
  certifiedAt: z.date(),
});

export const myCourseSchema = z.object({
  progress: progressSchema,
  modules: z.array(standingSchema),
  certificates: z.array(certificateSchema),
});

const reviewSchema = z.object({
  number: z.int(),
  scorePercent: z.int(),
  isPassed: z.boolean(),
  answers: z.array(
    z.object({
      prompt: z.string(),
      chosen: z.array(z.string()),
      isRight: z.boolean(),
      /** Withheld for a question that she missed, until she has passed. */
      solution: z.object({ right: z.array(z.string()), explanation: z.string() }).nullable(),
    }),
  ),
});

export const myModuleSchema = standingSchema.extend({
  lessons: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      body: z.string(),
      videoUrl: z.string().nullable(),
      isRead: z.boolean(),
      attachments: z.array(z.object({ id: z.string(), fileName: z.string(), sizeBytes: z.int() })),
    }),
  ),
  quiz: z.object({
    version: z.int(),
    passPercent: z.int(),
    questions: z.array(
      z.object({ prompt: z.string(), kind: z.enum(questionKinds), choices: z.array(z.string()) }),
    ),
  }),
  lastAttempt: reviewSchema.nullable(),
});
