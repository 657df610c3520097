import { type DataTag, type QueryClient, type QueryKey, useQuery } from "@tanstack/react-query";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";

async function answerPanels(cache: QueryClient, clientId: string) {
  const found = await api.openClientRecord({ clientId });
  function give<Data>(key: DataTag<QueryKey, Data, Error>, data: NoInfer<Data>) {
    if (cache.getQueryData(key) === undefined) cache.setQueryData<Data>(key, data);
  }
  const hers = { input: { clientId } };
  const paged = { input: () => ({ clientId, cursor: null }), initialPageParam: null };
  const firstPage = <Page>(page: Page) => ({ pages: [page], pageParams: [null] });

  give(orpc.clients.listActivities.infiniteKey(paged), firstPage(found.activities));
  give(orpc.clients.findDuplicates.queryKey(hers), found.duplicates);
  give(orpc.clients.followUps.list.queryKey(hers), found.followUps);
  give(orpc.matching.getJourney.queryKey(hers), found.journey);
  give(orpc.placements.listOfClient.queryKey(hers), found.placements);
  give(orpc.agreements.ofClient.queryKey(hers), found.agreements);
  give(orpc.billing.getSummary.queryKey(hers), found.billing);
  give(orpc.checkIns.list.queryKey(hers), found.checkIns);
  give(orpc.my.access.get.queryKey(hers), found.access);
  give(orpc.booking.calls.forClient.queryKey(hers), found.calls);
  give(orpc.booking.assessments.list.infiniteKey(paged), firstPage(found.assessments));
  give(orpc.clients.get.queryKey({ input: { id: clientId } }), found.client);
  return null;
}

/**
 * Answers every panel's first question with one request. From then on, or if that fails, each panel
 * asks for itself, and shows its own error.
 */
export function useFirstAnswers(clientId: string): { isPending: boolean } {
  const { isPending } = useQuery({
    queryKey: ["first-answers", clientId],
    queryFn: ({ client }) => answerPanels(client, clientId).catch(() => null),
    staleTime: "static",
  });
  return { isPending };
}
