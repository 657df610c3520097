import { z } from "zod";
import { adminProcedure, publicProcedure } from "~/platform/api/procedures.server";
import { cursorSchema } from "~/platform/db/paging.server";
import { DomainError } from "~/platform/errors";
import { retryMail } from "~/platform/mail/outbox.server";
import { idSchema } from "~/platform/schemas";
import { getAgency, updateAgency } from "./agency.server";
import { connectMail, disconnectMail, sendTestMail } from "./connect-mail.server";
import { getMail, getMailHealth, getMailSettings, listOutbox } from "./queries.server";
import { agencySchema, mailServerSchema } from "./schemas";

const mailIdSchema = z.object({ id: idSchema });

export const settingsApi = {
  getAgency: publicProcedure.handler(({ context }) => getAgency(context)),
  updateAgency: adminProcedure
    .input(agencySchema)
    .handler(({ context, input }) => updateAgency(context, input)),

  getMailHealth: adminProcedure.handler(({ context }) => getMailHealth(context)),
  getMailSettings: adminProcedure.handler(({ context }) => getMailSettings(context)),
  connectMail: adminProcedure
    .input(mailServerSchema)
    .handler(({ context, input }) => connectMail(context, input)),
  disconnectMail: adminProcedure.handler(({ context }) => disconnectMail(context)),
  sendTestMail: adminProcedure.handler(({ context }) => sendTestMail(context)),

  listOutbox: adminProcedure
    .input(z.object({ cursor: cursorSchema }))
    .handler(({ context, input }) => listOutbox(context, input.cursor)),
  getMail: adminProcedure
    .input(mailIdSchema)
    .handler(({ context, input }) => getMail(context, input.id)),
  retryMail: adminProcedure.input(mailIdSchema).handler(async ({ context, input }) => {
    if ((await retryMail(context, input.id)) === 0) {
      throw new DomainError(
        "CONFLICT",
        "This email was already sent, is being sent or has expired.",
      );
    }
  }),
};
