import { Badge } from "~/ui/badge";
import { clientName } from "../../model";
import type { ListedClient } from "../list/selection-bar";

export type Person = Omit<ListedClient, "assistantNames" | "nextFollowUpOn">;

/** Enough to tell two records of one name apart. */
export function ClientLine({ client }: { client: Person }) {
  return (
    <span className="block min-w-0 text-left wrap-anywhere">
      <b>{clientName(client)}</b> {client.archivedAt && <Badge>Archived</Badge>}
      <small className="block">
        {[client.businessName, client.email ?? "No email"].filter(Boolean).join(" · ")}
      </small>
    </span>
  );
}
