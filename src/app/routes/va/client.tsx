import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { data, href, Link } from "react-router";
import { WorkSearch } from "~/features/search/ui/work/work-search";
import { TimedTaskRow } from "~/features/hours/ui/tasks/timed-task-row";
import { ClientTools } from "~/features/tool-access/ui/list/client-tools";
import { HandbookPanel, HandoverInvitation } from "~/features/workspace/ui/handbook/handbook-panel";
import { MyClientDetails, MyClientSubtitle } from "~/features/placements/ui/my-clients/my-clients";
import { ClientConversation } from "~/features/workspace/ui/inbox/client-conversation";
import { ClientTasks } from "~/features/workspace/ui/tasks/client-tasks";
import { orpc } from "~/platform/api/queries";
import { fullName } from "~/platform/text-rules";
import { buttonClass } from "~/ui/button";
import { Page } from "~/ui/page";
import { Columns } from "~/ui/panel";
import { LoadedRecord } from "~/ui/record-states";
import { orNull } from "../../or-null";
import { requireRole } from "../../require-role";
import type { Route } from "./+types/client";

const back = { to: href("/va/clients"), label: "Back to My Clients" };

/** Only sets the page's status, which is 404 for a missing client and for another assistant's. */
export async function loader({ request, context, params: { clientId } }: Route.LoaderArgs) {
  requireRole("va", request, context);
  const client = await orNull(context.api.placements.getMyClient({ clientId }));
  return data(null, client ? 200 : 404);
}

// Within the portal the page asks for the client itself.
export const clientLoader = () => null;

export default function VaClientRoute({ params: { clientId } }: Route.ComponentProps) {
  const query = useQuery(orpc.placements.getMyClient.queryOptions({ input: { clientId } }));
  return (
    <LoadedRecord query={query} kind="client" back={back}>
      {(client) => (
        <Page
          title={fullName(client)}
          subtitle={<MyClientSubtitle client={client} />}
          actions={
            <Link to={back.to} className={buttonClass()}>
              <ArrowLeft /> {back.label}
            </Link>
          }
        >
          <HandoverInvitation clientId={clientId} />
          <Columns aside={<MyClientDetails client={client} />}>
            <WorkSearch side="workspace" clientId={clientId} />
            <ClientConversation clientId={clientId} />
            <ClientTasks clientId={clientId} Row={TimedTaskRow} />
            <ClientTools clientId={clientId} />
            <HandbookPanel clientId={clientId} />
          </Columns>
        </Page>
      )}
    </LoadedRecord>
  );
}
