import { clientName } from "~/features/clients/model";
import { LoadedClient } from "~/features/clients/ui/record/loaded-client";
import { teamPath } from "~/features/placements/model";
import { HandbookPage } from "~/features/workspace/ui/handbook/staff-pages";
import type { Route } from "./+types/handbook";

export default function HandbookRoute({ params: { clientId } }: Route.ComponentProps) {
  return (
    <LoadedClient key={clientId} id={clientId}>
      {(client) => (
        <HandbookPage clientId={client.id} name={clientName(client)} backTo={teamPath(client.id)} />
      )}
    </LoadedClient>
  );
}
