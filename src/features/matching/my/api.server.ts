import { z } from "zod";
import { acceptanceSchema } from "~/features/agreements/schemas";
import { anyClient } from "~/platform/api/procedures.server";
import { byId } from "~/platform/schemas";
import { byAssistant, reasonSchema, replacementSchema } from "../schemas";
import { askForInterview, chooseCandidate, declineAll } from "../search/answer-shortlist.server";
import { askForReplacement } from "../search/replace-assistant.server";
import { acceptAndStart } from "../start/start-service.server";
import { getMyJourney, getMyPhoto } from "./queries.server";
import { myJourneyShape } from "./shapes";

export const myMatchingApi = {
  get: anyClient.reads.output(myJourneyShape).handler(({ context }) => getMyJourney(context)),
  getPhoto: anyClient.reads
    .input(byId)
    .output(z.file())
    .handler(({ context, input }) => getMyPhoto(context, input.id)),
  choose: anyClient.writes
    .output(z.void())
    .input(byAssistant)
    .handler(({ context, input }) =>
      chooseCandidate(context, { ...input, clientId: context.clientId }),
    ),
  askForInterview: anyClient.writes
    .output(z.void())
    .input(byAssistant)
    .handler(({ context, input }) => askForInterview(context, context.clientId, input.assistantId)),
  declineAll: anyClient.writes
    .output(z.void())
    .input(reasonSchema)
    .handler(({ context, input }) => declineAll(context, context.clientId, input.reason)),
  acceptOffer: anyClient.writes
    .input(acceptanceSchema)
    .output(z.object({ startsOn: z.string() }))
    .handler(({ context, input }) =>
      acceptAndStart(context, { ...input, clientId: context.clientId }),
    ),
  askForReplacement: anyClient.writes
    .output(z.void())
    .input(replacementSchema)
    .handler(({ context, input }) =>
      askForReplacement(context, { ...input, clientId: context.clientId, askedBy: "client" }),
    ),
};
