import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { toast } from "sonner";
import { type api, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { clientPath } from "../../model";
import { ClientLine } from "./client-line";
import { MergeDialog } from "./merge-dialog";

type Pair = Output<typeof api.clients.findDuplicates>["pairs"][number];

/** On a client's page, the row shows only the other record, and a merge keeps this client's. */
function PairRow({ pair, clientId }: { pair: Pair; clientId?: string }) {
  const { older, newer, reasons } = pair;
  const [kept, merged] = newer.id === clientId ? [newer, older] : [older, newer];
  const [isMerging, setMerging] = useState(false);
  const { mutate, isPending } = useMutation(
    orpc.clients.setDistinct.mutationOptions({
      onError: (error) => toast.error(errorMessage(error, "Failed to update")),
      onSuccess: (_, { ids, isDistinct }) => {
        if (!isDistinct) return;
        toast.success("This pair won’t be suggested again", {
          action: { label: "Undo", onClick: () => mutate({ ids, isDistinct: false }) },
        });
      },
    }),
  );

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t px-4 py-3">
      {(clientId ? [merged] : [kept, merged]).map((client) => (
        <Link key={client.id} to={clientPath(client.id)} className="min-w-0 flex-[1_1_14rem]">
          <ClientLine client={client} />
        </Link>
      ))}
      <span className="flex w-full flex-wrap gap-1 md:w-44">
        {reasons.map((reason) => (
          <Badge key={reason} tone="warning">
            {reason}
          </Badge>
        ))}
      </span>
      <span className="flex gap-2">
        <Button onClick={() => setMerging(true)}>Compare and merge</Button>
        <Button
          disabled={isPending}
          onClick={() => mutate({ ids: [kept.id, merged.id], isDistinct: true })}
        >
          Different people
        </Button>
      </span>
      {isMerging && (
        <MergeDialog keptId={kept.id} mergedId={merged.id} onClose={() => setMerging(false)} />
      )}
    </li>
  );
}

function Pairs({ pairs, clientId }: { pairs: Pair[]; clientId?: string }) {
  return (
    <ul>
      {pairs.map((pair) => (
        <PairRow key={pair.older.id + pair.newer.id} pair={pair} clientId={clientId} />
      ))}
    </ul>
  );
}

export function DuplicateList() {
  const query = useQuery(orpc.clients.findDuplicates.queryOptions({ input: {} }));
  return (
    <Panel>
      <PanelHeader
        title="Likely duplicates"
        note={query.data?.hasMore ? "More appear as you resolve these" : undefined}
      />
      <Loaded query={query} what="likely duplicates">
        {({ pairs }) =>
          pairs.length > 0 ? (
            <Pairs pairs={pairs} />
          ) : (
            <EmptyState
              title="No likely duplicates"
              hint="Two clients show here when they share a phone number, or a name and a business. You can merge any other two from a client’s page."
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

export function ClientDuplicates({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.clients.findDuplicates.queryOptions({ input: { clientId } }));
  if (query.isPending || query.data?.pairs.length === 0) return null;
  return (
    <Panel aria-label="Likely duplicates">
      <PanelHeader title="This client may have a duplicate" />
      <Loaded query={query} what="likely duplicates">
        {({ pairs }) => <Pairs pairs={pairs} clientId={clientId} />}
      </Loaded>
    </Panel>
  );
}
