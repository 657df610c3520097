import { z } from "zod";
import { currentMailServer } from "~/features/settings/index.server";
import { publicFormProcedure, publicProcedure } from "~/platform/api/procedures.server";
import { emailSchema, tokenSchema } from "~/platform/schemas";
import { newAccountSchema } from "../schemas";
import { captchaSchema, issueChallenge } from "./captcha.server";
import { requestRecovery, resetPassword, selectLinkHolder } from "./recovery.server";

export const recoveryApi = {
  canMail: publicProcedure.handler(async ({ context }) => !!(await currentMailServer(context))),
  getChallenge: publicProcedure.handler(({ context }) => issueChallenge(context)),
  request: publicFormProcedure
    .input(z.object({ email: emailSchema, captcha: captchaSchema }))
    .handler(({ context, input }) => requestRecovery(context, input.email, input.captcha)),
  /** The address that the link is for, or null. */
  findHolder: publicProcedure
    .input(z.object({ token: tokenSchema }))
    .handler(
      async ({ context, input }) =>
        (await selectLinkHolder(context, input.token))[0]?.email ?? null,
    ),
  reset: publicProcedure
    .input(newAccountSchema.pick({ password: true }).extend({ token: tokenSchema }))
    .handler(({ context, input }) => resetPassword(context, input.token, input.password)),
};
