import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { href } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { LoadedRecord } from "~/ui/record-states";

export type Client = Output<typeof api.clients.get>;

type LoadedClientProps = {
  id: string;
  /** The record is being loaded by another request. */
  isExpected?: boolean;
  children: (client: Client) => ReactNode;
};

export function LoadedClient({ id, isExpected, children }: LoadedClientProps) {
  const query = useQuery(orpc.clients.get.queryOptions({ input: { id }, enabled: !isExpected }));
  return (
    <LoadedRecord
      query={query}
      kind="client"
      back={{ to: href("/admin/crm"), label: "Back to CRM" }}
    >
      {children}
    </LoadedRecord>
  );
}
