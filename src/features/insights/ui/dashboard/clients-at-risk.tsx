import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { clientPath } from "~/features/clients/model";
import { orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";

const FIRST_ROWS = 3;

export function ClientsAtRisk() {
  const query = useQuery(orpc.insights.listAtRisk.queryOptions());
  const [showsAll, setShowsAll] = useState(false);
  const count = query.data?.length ?? 0;
  return (
    <Panel aria-label="Clients at risk">
      <PanelHeader
        title="Clients at risk"
        note={count > 0 && <Badge tone="warning">{count}</Badge>}
      >
        {count > FIRST_ROWS && (
          <button type="button" className="link min-h-6" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : "Show all"}
          </button>
        )}
      </PanelHeader>
      <Loaded query={query} what="your clients at risk">
        {(clients) => (
          <ul>
            {count === 0 && (
              <li className="border-t px-4 py-3 text-sm text-ink-muted">
                No clients have low ratings, late payments or unused hours, or have stopped
                delegating.
              </li>
            )}
            {clients.slice(0, showsAll ? count : FIRST_ROWS).map(({ clientId, name, reasons }) => (
              <li key={clientId} className="border-t">
                <Link
                  to={clientPath(clientId)}
                  className="block px-4 py-2.75 wrap-anywhere *:block"
                >
                  <b>{name}</b>
                  {reasons.map((reason) => (
                    <small key={reason}>{reason}</small>
                  ))}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
