import { z } from "zod";
import {
  adminProcedure,
  publicFormProcedure,
  publicProcedure,
} from "~/platform/api/procedures.server";
import { audit } from "~/platform/audit.server";
import { cursorSchema } from "~/platform/db/paging.server";
import { optional, tokenSchema, wholeNumber } from "~/platform/schemas";
import { getSubscription, unsubscribe } from "./consent.server";
import { messageViews } from "./model";
import { listMessages, listSubscribers } from "./queries.server";
import { requestResource } from "./request-resource.server";
import { messageSchema, resourceRequestSchema } from "./schemas";
import { sendMessage } from "./send-message.server";

const linkSchema = z.object({ token: tokenSchema });
const pagingSchema = z.object({ cursor: cursorSchema });

export const leadsApi = {
  sendMessage: publicFormProcedure
    .input(messageSchema)
    .handler(({ context, input }) => sendMessage(context, input)),
  requestResource: publicFormProcedure
    .input(resourceRequestSchema)
    .handler(({ context, input }) => requestResource(context, input)),

  getSubscription: publicProcedure
    .input(linkSchema)
    .handler(({ context, input }) => getSubscription(context, input.token)),
  // Not rate limited: a mail provider sends all its users' requests from a few addresses.
  unsubscribe: publicProcedure
    .input(linkSchema)
    .handler(({ context, input }) => unsubscribe(context, input.token)),

  listMessages: adminProcedure
    .input(pagingSchema.extend({ view: optional(z.enum(messageViews)) }))
    .handler(({ context, input }) => listMessages(context, input)),
  listSubscribers: adminProcedure
    .input(
      pagingSchema.extend({
        size: wholeNumber(1, 1000).optional(),
        isExport: z.boolean().optional(),
      }),
    )
    .handler(async ({ context, input: { cursor, size, isExport } }) => {
      if (isExport && !cursor) await audit(context, { action: "site.mailing_list_exported" });
      return listSubscribers(context, cursor, size);
    }),
};
