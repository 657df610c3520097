import { createRouterClient } from "@orpc/server";
import { agreementsApi } from "~/features/agreements/api.server";
import { billingApi } from "~/features/billing/api.server";
import { bookingApi } from "~/features/booking/api.server";
import { clientsApi } from "~/features/clients/api.server";
import { myApi } from "~/features/clients/my-page/api.server";
import { matchingApi } from "~/features/matching/api.server";
import { placementsApi } from "~/features/placements/api.server";
import { checkInsApi } from "~/features/placements/check-ins/api.server";
import { allowing } from "~/platform/api/procedures.server";
import { byClient } from "~/platform/schemas";

const panels = {
  client: clientsApi.get,
  activities: clientsApi.listActivities,
  duplicates: clientsApi.findDuplicates,
  followUps: clientsApi.followUps.list,
  journey: matchingApi.getJourney,
  placements: placementsApi.listOfClient,
  agreements: agreementsApi.ofClient,
  billing: billingApi.getSummary,
  checkIns: checkInsApi.list,
  access: myApi.access.get,
  calls: bookingApi.calls.forClient,
  assessments: bookingApi.assessments.list,
};

type Awaiting<Parts> = { [Name in keyof Parts]: Awaited<Parts[Name]> };

async function allOf<Parts extends Record<string, Promise<unknown>>>(parts: Parts) {
  const entries = Object.entries(parts).map(async ([name, part]) => [name, await part] as const);
  return Object.fromEntries(await Promise.all(entries)) as Awaiting<Parts>;
}

/** What each panel of the owner's page for a client asks on opening, in one request. */
export const openClientRecord = allowing("clients")
  .reads.input(byClient)
  .handler(({ context, input }) => {
    const api = createRouterClient(panels, { context });
    return allOf({
      client: api.client({ id: input.clientId }),
      activities: api.activities(input),
      duplicates: api.duplicates(input),
      followUps: api.followUps(input),
      journey: api.journey(input),
      placements: api.placements(input),
      agreements: api.agreements(input),
      billing: api.billing(input),
      checkIns: api.checkIns(input),
      access: api.access(input),
      calls: api.calls(input),
      assessments: api.assessments(input),
    });
  });
