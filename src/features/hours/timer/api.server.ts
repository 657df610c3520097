import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { editSchema } from "~/platform/edits";
import { idSchema, optional } from "~/platform/schemas";
import { choiceShape, detailsSchema, typedDuration, workShape } from "../schemas";
import { describeTimer, getTimer, startTimer, stopTimer } from "./timer.server";

const runningShape = workShape.extend({
  taskId: z.string().nullable(),
  taskTitle: z.string().nullable(),
  isTaskClosed: z.boolean(),
  note: z.string(),
  startedAt: z.date(),
  elapsedMs: z.int(),
});

export const timerApi = {
  get: anyAssistant.reads
    .output(
      z.object({
        timeZone: z.string(),
        choices: z.array(choiceShape),
        running: runningShape.nullable(),
      }),
    )
    .handler(({ context }) => getTimer(context, context.assistantId)),
  start: anyAssistant.writes
    .input(detailsSchema)
    .output(z.object({ loggedMinutes: z.int() }))
    .handler(({ context, input }) => startTimer(context, context.assistantId, input)),
  describe: anyAssistant.writes
    .input(editSchema)
    .output(z.void())
    .handler(({ context, input }) => describeTimer(context, context.assistantId, input)),
  stop: anyAssistant.writes
    .input(z.object({ duration: optional(typedDuration), taskId: optional(idSchema) }).prefault({}))
    .output(z.object({ minutes: z.int() }))
    .handler(({ context, input }) => stopTimer(context, context.assistantId, input)),
};
