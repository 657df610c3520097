// What the pages beneath one of an assistant's clients share.
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { href } from "react-router";
import { orpc } from "~/platform/api/queries";
import { fullName } from "~/platform/text-rules";
import { LoadedRecord } from "~/ui/record-states";

const back = { to: href("/va/clients"), label: "Back to My Clients" };

type LoadedProps = { clientId: string; children: (name: string) => ReactNode };

export function LoadedMyClient({ clientId, children }: LoadedProps) {
  const query = useQuery(orpc.placements.getMyClient.queryOptions({ input: { clientId } }));
  return (
    <LoadedRecord query={query} kind="client" back={back}>
      {(client) => children(fullName(client))}
    </LoadedRecord>
  );
}
