import { z } from "zod";
import { anyAssistant } from "~/features/assistants/index.server";
import { taskRowShape } from "~/features/workspace/tasks/schemas";
import { idSchema, optional } from "~/platform/schemas";
import { getDay } from "./get-day.server";
import { moveInDay } from "./move-in-day.server";

const hoursShape = z.object({
  endsOn: z.string(),
  availableMinutes: z.int(),
  leftMinutes: z.int(),
  overMinutes: z.int(),
});

const clientShape = z.object({
  id: z.string(),
  name: z.string(),
  /** The agency's, if the client's is not known. */
  timeZone: z.string(),
  isZoneKnown: z.boolean(),
  today: z.string(),
  /** Null without a running plan. */
  hours: hoursShape.nullable(),
});

const tasksShape = z.array(taskRowShape.extend({ question: z.string().nullable() }));

export const workdayApi = {
  get: anyAssistant.reads
    .output(
      z.object({
        clients: z.array(clientShape),
        ...{ tasks: tasksShape, waiting: tasksShape, coming: tasksShape },
      }),
    )
    .handler(({ context }) => getDay(context, context.assistantId)),
  move: anyAssistant.writes
    .input(z.object({ taskId: idSchema, belowId: optional(idSchema) }))
    .output(z.void())
    .handler(({ context, input }) => moveInDay(context, context.assistantId, input)),
};
