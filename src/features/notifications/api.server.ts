import { z } from "zod";
import { staffProcedure } from "~/platform/api/procedures.server";
import { idSchema } from "~/platform/schemas";
import { listMyNotifications, markRead } from "./inbox.server";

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
  list: staffProcedure.output(inboxSchema).handler(({ context }) => listMyNotifications(context)),
  markRead: staffProcedure
    .input(z.object({ id: idSchema }))
    .output(z.void())
    .handler(({ context, input }) => markRead(context, input.id)),
  markAllRead: staffProcedure.output(z.void()).handler(({ context }) => markRead(context)),
};
