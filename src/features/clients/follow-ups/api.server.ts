import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { idSchema, requiredLine } from "~/platform/schemas";
import { calendarDateSchema } from "../schemas";
import {
  addFollowUp,
  changeFollowUp,
  deleteFollowUp,
  listFollowUps,
  listOwners,
  setFollowUpDone,
} from "./follow-ups.server";

const followUpSchema = z.object({
  title: requiredLine(200, "Enter what needs to be done"),
  dueOn: calendarDateSchema,
  ownerId: idSchema,
});

export const followUpsApi = {
  list: allowing("clients")
    .reads.input(z.object({ clientId: idSchema }))
    .handler(({ context, input }) => listFollowUps(context, input.clientId)),

  listOwners: allowing("clients").reads.handler(({ context }) => listOwners(context)),

  add: allowing("clients")
    .writes.input(followUpSchema.extend({ clientId: idSchema }))
    .handler(({ context, input: { clientId, ...rest } }) => addFollowUp(context, clientId, rest)),

  change: allowing("clients")
    .writes.input(followUpSchema.extend({ id: idSchema }))
    .handler(({ context, input: { id, ...changes } }) => changeFollowUp(context, id, changes)),

  setDone: allowing("clients")
    .writes.input(z.object({ id: idSchema, isDone: z.boolean() }))
    .handler(({ context, input }) => setFollowUpDone(context, input.id, input.isDone)),

  delete: allowing("clients")
    .writes.input(z.object({ id: idSchema }))
    .handler(({ context, input }) => deleteFollowUp(context, input.id)),
};
