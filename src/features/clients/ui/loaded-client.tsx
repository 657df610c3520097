import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type api, errorCode, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";
import { PageName } from "~/ui/page";
import { Panel } from "~/ui/panel";
import { EmptyState, ErrorState } from "~/ui/states";

export type Client = Output<typeof api.clients.get>;

type LoadedClientProps = { id: string; children: (client: Client) => ReactNode };

export function LoadedClient({ id, children }: LoadedClientProps) {
  const query = useQuery(orpc.clients.get.queryOptions({ input: { id } }));
  const isMissing = errorCode(query.error) === "NOT_FOUND";
  if (query.data && !isMissing) return children(query.data);

  return (
    <Panel>
      <PageName name="Client" />
      <h1 className="sr-only">Client</h1>
      {query.isPending && (
        <p role="status" aria-busy className="py-12 text-center text-ink-muted">
          Loading client data...
        </p>
      )}
      {isMissing && (
        <EmptyState title="Client not found">
          <Link to="/admin/crm" className={buttonClass()}>
            Back to CRM
          </Link>
        </EmptyState>
      )}
      {query.isError && !isMissing && (
        <ErrorState title="Failed to load client data" onRetry={query.refetch} />
      )}
    </Panel>
  );
}
