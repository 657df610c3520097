import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { formatDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { describeStanding, removalNote } from "../../colleagues/wording";

/** Shows an admin whom a client has invited. Only the client invites. */
export function ClientColleagues({ clientId }: { clientId: string }) {
  const { list, remove } = orpc.workspace.colleagues;
  const query = useQuery(list.queryOptions({ input: { clientId } }));
  const [leaving, setLeaving] = useState<{ id: string; name: string } | null>(null);
  const removal = useMutation(
    remove.mutationOptions(toasts("Colleague removed", () => setLeaving(null))),
  );

  return (
    <>
      <Loaded query={query} what="the client’s colleagues">
        {(colleagues) =>
          colleagues.length === 0 ? (
            <p className="border-t px-4 py-3 text-ink-muted">
              This client has invited no colleagues.
            </p>
          ) : (
            <ul aria-label="Colleagues">
              {colleagues.map(({ id, name, email, standing, since }) => (
                <li key={id} className="flex items-center gap-3 border-t px-4 py-2">
                  <div className="min-w-0 flex-1 wrap-anywhere">
                    <b>{name}</b> <span className="text-ink-muted">· Colleague</span>
                    <small className="block">{email}</small>
                    <small className="block">
                      {describeStanding(standing, formatDate(since, viewerZone()))}
                    </small>
                  </div>
                  <Button aria-label={`Remove ${name}`} onClick={() => setLeaving({ id, name })}>
                    Remove
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {leaving && (
        <ConfirmDialog
          title={`Remove ${leaving.name}?`}
          description={`${removalNote(leaving.name)} Only the client can send a new invitation.`}
          confirmLabel="Remove colleague"
          isBusy={removal.isPending}
          onConfirm={() => removal.mutate({ clientId, id: leaving.id })}
          onClose={() => setLeaving(null)}
        />
      )}
    </>
  );
}
