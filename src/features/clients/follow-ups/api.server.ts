import { z } from "zod";
import { allowing } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { idSchema } from "~/platform/schemas";
import { survivorOf } from "../duplicates/former-ids.server";
import {
  addFollowUp,
  changeFollowUp,
  deleteFollowUp,
  listFollowUps,
  listOwners,
  setFollowUpDone,
} from "./follow-ups.server";
import { followUpSchema } from "./schemas";

export const followUpsApi = {
  list: allowing("clients")
    .reads.input(z.object({ clientId: idSchema }))
    .handler(({ context, input }) => listFollowUps(context, input.clientId)),

  listOwners: allowing("clients").reads.handler(({ context }) => listOwners(context)),

  add: allowing("clients")
    .writes.input(followUpSchema.extend({ clientId: idSchema }))
    .handler(async ({ context, input: { clientId, ...rest } }) =>
      addFollowUp(context, await survivorOf(context, clientId), rest),
    ),

  change: allowing("clients")
    .writes.input(editSchema.extend({ id: idSchema }))
    .handler(({ context, input }) => changeFollowUp(context, input.id, input)),

  setDone: allowing("clients")
    .writes.input(z.object({ id: idSchema, isDone: z.boolean() }))
    .handler(({ context, input }) => setFollowUpDone(context, input.id, input.isDone)),

  delete: allowing("clients")
    .writes.input(z.object({ id: idSchema }))
    .handler(({ context, input }) => deleteFollowUp(context, input.id)),
};
