import { newAccountSchema } from "~/features/accounts/schemas";
import { publicFormProcedure } from "~/platform/api/procedures.server";
import { timeZoneSchema, tokenSchema } from "~/platform/schemas";
import { createFirstAdmin } from "./create-admin.server";

export const workflowsApi = {
  createFirstAdmin: publicFormProcedure
    .input(newAccountSchema.extend({ token: tokenSchema, timeZone: timeZoneSchema }))
    .handler(({ context, input }) => createFirstAdmin(context, input)),
};
