import { z } from "zod";
import { acceptanceSchema } from "~/features/agreements/schemas";
import { clientProcedure } from "~/platform/api/procedures.server";
import { byId } from "~/platform/schemas";
import { byAssistant, reasonSchema, replacementSchema } from "../schemas";
import { askForInterview, chooseCandidate, declineAll } from "../search/answer-shortlist.server";
import { askForReplacement } from "../search/replace-assistant.server";
import { acceptAndStart } from "../start/start-service.server";
import { getMyJourney, getMyPhoto } from "./queries.server";
import { myJourneyShape } from "./shapes";

const action = clientProcedure.output(z.void());

export const myMatchingApi = {
  get: clientProcedure.output(myJourneyShape).handler(({ context }) => getMyJourney(context)),
  getPhoto: clientProcedure
    .input(byId)
    .output(z.file())
    .handler(({ context, input }) => getMyPhoto(context, input.id)),
  choose: action
    .input(byAssistant)
    .handler(({ context, input }) =>
      chooseCandidate(context, { ...input, clientId: context.clientId }),
    ),
  askForInterview: action
    .input(byAssistant)
    .handler(({ context, input }) => askForInterview(context, context.clientId, input.assistantId)),
  declineAll: action
    .input(reasonSchema)
    .handler(({ context, input }) => declineAll(context, context.clientId, input.reason)),
  acceptOffer: clientProcedure
    .input(acceptanceSchema)
    .output(z.object({ startsOn: z.string() }))
    .handler(({ context, input }) =>
      acceptAndStart(context, { ...input, clientId: context.clientId }),
    ),
  askForReplacement: action
    .input(replacementSchema)
    .handler(({ context, input }) =>
      askForReplacement(context, { ...input, clientId: context.clientId, askedBy: "client" }),
    ),
};
