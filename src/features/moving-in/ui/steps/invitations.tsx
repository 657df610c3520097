import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { Checkbox } from "~/ui/field";
import { Panel, PanelHeader } from "~/ui/panel";
import { ErrorState } from "~/ui/states";
import { useChoice } from "./use-choice";

/** Shown only while an assistant has not been invited. */
export function Invitations() {
  const query = useQuery(orpc.movingIn.listUninvited.queryOptions());
  const waiting = query.data ?? [];
  const { chosen, all, one } = useChoice(waiting.map(({ id }) => id));
  const [isAsking, setIsAsking] = useState(false);
  const invite = useMutation(
    orpc.movingIn.invite.mutationOptions({
      onSuccess: ({ invited }) => toast.success(`${countOf(invited, "invitation")} on the way`),
      onError: (error) => toast.error(errorMessage(error)),
      onSettled: () => setIsAsking(false),
    }),
  );

  if (query.isLoadingError)
    return <ErrorState title="We couldn’t load the invitations" onRetry={query.refetch} />;
  if (waiting.length === 0) return null;
  return (
    <Panel aria-label="Not invited yet">
      <PanelHeader
        title="Not invited yet"
        note="Invite them last, after importing their clients and time"
      >
        <Checkbox label="Everyone" {...all} />
        <Button disabled={chosen.length === 0} onClick={() => setIsAsking(true)}>
          Invite {countOf(chosen.length, "assistant")}
        </Button>
      </PanelHeader>
      <ul className="grid gap-x-4 gap-y-1 border-t px-4 py-3 sm:grid-cols-2 xl:grid-cols-4">
        {waiting.map(({ id, name, email }) => (
          <li key={id}>
            <Checkbox
              {...one(id)}
              label={
                <span className="min-w-0 wrap-anywhere">
                  {name} <small className="block font-normal">{email}</small>
                </span>
              }
            />
          </li>
        ))}
      </ul>
      {isAsking && (
        <ConfirmDialog
          title={`Invite ${countOf(chosen.length, "assistant")}?`}
          description="Each assistant gets an email with a link to set a password. The link expires in 7 days."
          confirmLabel="Send invitations"
          variant="primary"
          isBusy={invite.isPending}
          onConfirm={() => invite.mutate({ ids: chosen })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Panel>
  );
}
