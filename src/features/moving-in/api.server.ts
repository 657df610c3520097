import { z } from "zod";
import { adoptStripeCustomer } from "~/features/billing/index.server";
import { allowing } from "~/platform/api/procedures.server";
import { byClient, idSchema, wholeNumber } from "~/platform/schemas";
import { invite, listUninvited } from "./invitations.server";
import { getProgress } from "./progress.server";
import { reviewStripe } from "./stripe.server";
import { billByInvoice, getSummary } from "./summary.server";

export const movingInApi = {
  getProgress: allowing("administration").reads.handler(({ context }) => getProgress(context)),

  listUninvited: allowing("administration").reads.handler(({ context }) => listUninvited(context)),

  invite: allowing("administration")
    .writes.input(z.object({ ids: z.array(idSchema).min(1, "Choose who to invite").max(1000) }))
    .handler(({ context, input }) => invite(context, input.ids)),

  reviewStripe: allowing("administration").reads.handler(({ context }) => reviewStripe(context)),

  /** One customer at a time, so that no request waits long for Stripe and the page can show progress. */
  adopt: allowing("administration")
    .writesInSteps.input(
      byClient.extend({ customerId: z.string().regex(/^[\w-]{1,255}$/, "Choose a customer") }),
    )
    .handler(({ context, input }) => adoptStripeCustomer(context, input)),

  getSummary: allowing("administration")
    .reads.input(z.object({ page: wholeNumber(1, 10_000).default(1) }))
    .handler(({ context, input }) => getSummary(context, input.page)),

  billByInvoice: allowing("administration")
    .writes.input(byClient)
    .handler(({ context, input }) => billByInvoice(context, input.clientId)),
};
