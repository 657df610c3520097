import { clientName } from "../../model";
import type { ListedClient } from "../list/selection-bar";
import { ArchivedBadge } from "../stage/badges";

export type Person = Omit<ListedClient, "assistantNames" | "nextFollowUpOn">;

/** Enough to tell two records of one name apart. */
export function ClientLine({ client }: { client: Person }) {
  return (
    <span className="block min-w-0 text-left wrap-anywhere">
      <b>{clientName(client)}</b> <ArchivedBadge client={client} />
      <small className="block">
        {[client.businessName, client.email ?? "No email"].filter(Boolean).join(" · ")}
      </small>
    </span>
  );
}
