import { z } from "zod";
import { anyStaff } from "~/platform/api/procedures.server";
import { editSchema } from "~/platform/edits";
import { idSchema } from "~/platform/schemas";
import { listMyNotifications, markRead } from "./inbox.server";
import { getMyMailChoices, saveMyMailChoices } from "./mail-choices.server";
import { mailChoicesSchema } from "./schemas";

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

export const notificationsApi = {
  list: anyStaff.reads.output(inboxSchema).handler(({ context }) => listMyNotifications(context)),
  markRead: anyStaff.writes
    .input(z.object({ id: idSchema }))
    .output(z.void())
    .handler(({ context, input }) => markRead(context, input.id)),
  markAllRead: anyStaff.writes.output(z.void()).handler(({ context }) => markRead(context)),
  getMailChoices: anyStaff.reads
    .output(mailChoicesSchema.extend({ canMail: z.boolean() }))
    .handler(({ context }) => getMyMailChoices(context)),
  saveMailChoices: anyStaff.writes
    .input(editSchema)
    .output(z.void())
    .handler(({ context, input }) => saveMyMailChoices(context, input)),
};
