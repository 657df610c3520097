import { z } from "zod";
import { adminProcedure } from "~/platform/api/procedures.server";
import { byClient, idSchema, wholeNumber } from "~/platform/schemas";
import { invite, listUninvited } from "./invitations.server";
import { getProgress } from "./progress.server";
import { adopt, reviewStripe } from "./stripe.server";
import { billByInvoice, getSummary } from "./summary.server";

export const movingInApi = {
  getProgress: adminProcedure.handler(({ context }) => getProgress(context)),

  listUninvited: adminProcedure.handler(({ context }) => listUninvited(context)),

  invite: adminProcedure
    .input(z.object({ ids: z.array(idSchema).min(1, "Choose who to invite").max(1000) }))
    .handler(({ context, input }) => invite(context, input.ids)),

  reviewStripe: adminProcedure.handler(({ context }) => reviewStripe(context)),

  /** One customer at a time, so that no request waits long for Stripe and the page can show progress. */
  adopt: adminProcedure
    .input(byClient.extend({ customerId: z.string().regex(/^[\w-]{1,255}$/, "Choose a customer") }))
    .handler(({ context, input }) => adopt(context, input)),

  getSummary: adminProcedure
    .input(z.object({ page: wholeNumber(1, 10_000).default(1) }))
    .handler(({ context, input }) => getSummary(context, input.page)),

  billByInvoice: adminProcedure
    .input(byClient)
    .handler(({ context, input }) => billByInvoice(context, input.clientId)),
};
