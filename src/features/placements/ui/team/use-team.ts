import { useQuery } from "@tanstack/react-query";
import { isAvailable } from "~/features/assistants/model";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";

export type Placement = Output<typeof api.placements.listOfClient>[number];
type Assistant = Output<typeof api.assistants.list>["items"][number];

export type Team = {
  clientId: string;
  /** The client's current and upcoming assistants, with the lead first. */
  active: Placement[];
  standIns: Placement[];
  held: Placement[];
  ended: Placement[];
  /** Those who are available, and those who have this client now. */
  choices: Assistant[];
};

export function usePlacements(clientId: string) {
  return useQuery(orpc.placements.listOfClient.queryOptions({ input: { clientId } }));
}

/** A client's assistants and the ones who could be assigned, as a query that `Loaded` can show. */
export function useTeam(clientId: string) {
  const placements = usePlacements(clientId);
  const roster = useQuery(orpc.assistants.list.queryOptions({ input: {} }));
  const having = (status: string) => placements.data?.filter((one) => one.status === status) ?? [];
  const active = having("active").filter(({ coversId }) => !coversId);
  const isChoice = (assistant: Assistant) =>
    isAvailable(assistant) || active.some(({ assistantId }) => assistantId === assistant.id);

  const data: Team | undefined = placements.data &&
    roster.data && {
      clientId,
      active,
      standIns: having("active").filter(({ coversId }) => coversId),
      held: having("held"),
      ended: having("ended"),
      choices: roster.data.items.filter(isChoice),
    };
  return {
    data,
    isError: placements.isError || roster.isError,
    refetch: () => Promise.all([placements.refetch(), roster.refetch()]),
  };
}
