import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { byId, calendarDateSchema, idSchema, line, optional } from "~/platform/schemas";
import { daysIn } from "~/platform/time/dates";
import { limits, timeOffStatuses } from "../model";
import { anyAssistant } from "../my-assistant.server";
import { decideTimeOff, listTimeOff, requestTimeOff, withdrawTimeOff } from "./time-off.server";

const requestSchema = z
  .object({
    startsOn: calendarDateSchema,
    endsOn: calendarDateSchema,
    reason: optional(line(limits.timeOffReason)),
  })
  .superRefine((absence, check) => {
    const days = daysIn(absence);
    const refuse = (message: string) =>
      check.addIssue({ code: "custom", path: ["endsOn"], message });
    if (days < 1) refuse("Choose a day on or after the first day");
    if (days > limits.timeOffDays) refuse(`Ask for at most ${limits.timeOffDays} days at a time`);
  });

const timeOffShape = z.object({
  id: z.string(),
  startsOn: z.string(),
  endsOn: z.string(),
  reason: z.string().nullable(),
  status: z.enum(timeOffStatuses),
});

export const timeOffApi = {
  list: allowing("assistants")
    .reads.input(z.object({ assistantId: optional(idSchema) }))
    .handler(({ context, input }) => listTimeOff(context, input.assistantId)),
  decide: allowing("assistants")
    .writes.input(byId.extend({ status: z.enum(["approved", "declined"]) }))
    .handler(({ context, input }) => decideTimeOff(context, input.id, input.status)),

  listMine: anyAssistant.reads
    .output(z.array(timeOffShape))
    .handler(({ context }) => listTimeOff(context, context.assistantId)),
  request: anyAssistant.writes
    .input(requestSchema)
    .output(z.object({ id: z.string() }))
    .handler(({ context, input }) =>
      requestTimeOff(context, { ...input, assistantId: context.assistantId }),
    ),
  withdraw: anyAssistant.writes
    .input(byId)
    .output(z.void())
    .handler(({ context, input }) => withdrawTimeOff(context, context.assistantId, input.id)),
};
