import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { fullName, listOf } from "~/platform/text-rules";
import { Badge } from "~/ui/badge";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { toolAccessPath } from "../../model";

/** The clients' tools that an assistant can still open. */
export function AssistantTools({ assistantId }: { assistantId: string }) {
  const query = useQuery(orpc.toolAccess.listOfAssistant.queryOptions({ input: { assistantId } }));
  return (
    <Panel aria-label="Tool access">
      <PanelHeader title="Tool access" />
      <Loaded query={query} what="this assistant’s tools">
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState
              title="No open access is listed"
              hint="Tools are listed on each client’s VA Assignment tab."
            />
          ) : (
            <ul>
              {rows.map(({ client, tools, isToRevoke }) => (
                <li key={`${client.id} ${isToRevoke}`} className="border-t">
                  <Link
                    to={toolAccessPath(client.id)}
                    className="flex items-center gap-x-6 px-4 py-2.5"
                  >
                    <span className="min-w-0 flex-1 wrap-anywhere *:block">
                      <b>{client.businessName ?? fullName(client)}</b>
                      <small>{listOf(tools)}</small>
                    </span>
                    {isToRevoke ? <Badge tone="warning">To revoke</Badge> : <Badge>In use</Badge>}
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
