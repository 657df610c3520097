import { z } from "zod";
import { currentMailServer } from "~/features/settings/index.server";
import { anyone, anyStaff } from "~/platform/api/procedures.server";
import { tokenSchema } from "~/platform/schemas";
import { givenPasswordSchema, newAccountSchema, withPassword } from "../schemas";
import {
  cancelEmailChange,
  confirmEmailChange,
  describeEmailLink,
  requestEmailChange,
} from "./change-email.server";
import { findEmailChange } from "./pending.server";

export const emailChangeApi = {
  get: anyStaff.reads
    .output(
      z.object({
        canMail: z.boolean(),
        pending: z.object({ email: z.string(), expiresAt: z.date() }).nullable(),
      }),
    )
    .handler(async ({ context }) => ({
      canMail: (await currentMailServer(context)) !== null,
      pending: await findEmailChange(context, context.actor.userId),
    })),
  request: anyStaff.writesInSteps
    .input(withPassword.extend({ email: newAccountSchema.shape.email }))
    .output(z.void())
    .handler(({ context, input }) => requestEmailChange(context, input)),
  cancel: anyStaff.writes.output(z.void()).handler(({ context }) => cancelEmailChange(context)),
  describeLink: anyone.reads
    .input(z.object({ token: tokenSchema }))
    .output(z.object({ email: z.string(), needsPassword: z.boolean() }).nullable())
    .handler(({ context, input }) => describeEmailLink(context, input.token)),
  confirm: anyone.writesInSteps
    .input(z.object({ token: tokenSchema, password: givenPasswordSchema.optional() }))
    .output(z.void())
    .handler(({ context, input }) => confirmEmailChange(context, input.token, input.password)),
};
