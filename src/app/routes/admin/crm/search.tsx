import { ArrowLeft } from "lucide-react";
import { Link } from "react-router";
import { clientName, clientPath } from "~/features/clients/model";
import { LoadedClient } from "~/features/clients/ui/record/loaded-client";
import { ClientJourney } from "~/features/matching/ui/journey/client-journey";
import { SearchPage } from "~/features/matching/ui/search/search-page";
import { buttonClass } from "~/ui/button";
import { Page } from "~/ui/page";
import type { Route } from "./+types/search";

export default function SearchRoute({ params: { clientId } }: Route.ComponentProps) {
  return (
    <LoadedClient key={clientId} id={clientId}>
      {(client) => (
        <Page
          title={`An assistant for ${clientName(client)}`}
          name={clientName(client)}
          subtitle={client.businessName}
          actions={
            <Link to={clientPath(clientId)} className={buttonClass()}>
              <ArrowLeft /> Back to client
            </Link>
          }
        >
          <ClientJourney clientId={clientId} />
          <SearchPage clientId={clientId} />
        </Page>
      )}
    </LoadedClient>
  );
}
