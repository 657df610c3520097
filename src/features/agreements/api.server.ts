import { z } from "zod";
import { adminProcedure, clientProcedure } from "~/platform/api/procedures.server";
import { byClient } from "~/platform/schemas";
import { withdrawOffer, writeOffer } from "./offers/write-offer.server";
import { getClientAgreements, getMyAgreement } from "./queries.server";
import { offerSchema, planFromTyped } from "./schemas";
import { clientAgreementsShape, myAgreementShape } from "./shapes";

export const agreementsApi = {
  ofClient: adminProcedure
    .route({
      method: "GET",
      path: "/clients/{clientId}/agreements",
      summary: "A client's offer, live agreement and past agreements",
    })
    .input(byClient)
    .output(clientAgreementsShape)
    .handler(({ context, input }) => getClientAgreements(context, input.clientId)),
  writeOffer: adminProcedure
    .route({
      method: "POST",
      path: "/clients/{clientId}/offer",
      summary: "Offer a client a plan, in place of any open offer",
    })
    .input(offerSchema)
    .output(z.object({ id: z.string() }))
    .handler(({ context, input }) => writeOffer(context, { ...input, plan: planFromTyped(input) })),
  withdrawOffer: adminProcedure
    .input(byClient)
    .handler(({ context, input }) => withdrawOffer(context, input.clientId)),

  my: {
    get: clientProcedure
      .output(myAgreementShape)
      .handler(({ context }) => getMyAgreement(context, context.clientId)),
  },
};
