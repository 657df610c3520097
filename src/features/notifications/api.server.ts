import { z } from "zod";
import { staffProcedure } from "~/platform/api/procedures.server";
import { idSchema } from "~/platform/schemas";
import { listMyNotifications, markRead } from "./inbox.server";
import { getMyMailChoices, saveMyMailChoices } from "./mail-choices.server";
import { notificationKinds } from "./model";

const inboxSchema = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      type: z.string(),
      title: z.string(),
      message: z.string(),
      link: z.string(),
      readAt: z.date().nullable(),
      createdAt: z.date(),
    }),
  ),
  unread: z.int(),
});

const mailChoicesSchema = z.object({
  kinds: z.array(z.enum(notificationKinds)).max(notificationKinds.length),
  wantsDigest: z.boolean(),
});

export const notificationsApi = {
  list: staffProcedure.output(inboxSchema).handler(({ context }) => listMyNotifications(context)),
  markRead: staffProcedure
    .input(z.object({ id: idSchema }))
    .output(z.void())
    .handler(({ context, input }) => markRead(context, input.id)),
  markAllRead: staffProcedure.output(z.void()).handler(({ context }) => markRead(context)),
  getMailChoices: staffProcedure
    .output(mailChoicesSchema.extend({ canMail: z.boolean() }))
    .handler(({ context }) => getMyMailChoices(context)),
  saveMailChoices: staffProcedure
    .input(mailChoicesSchema)
    .output(z.void())
    .handler(({ context, input }) => saveMyMailChoices(context, input)),
};
