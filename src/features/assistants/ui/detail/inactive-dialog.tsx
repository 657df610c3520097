import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import { fullName } from "~/platform/text-rules";
import { Consequences } from "~/ui/consequences";
import { ConfirmDialog } from "~/ui/dialog";
import { Loaded } from "~/ui/states";

type InactiveDialogProps = {
  assistant: { id: string; name: string };
  isBusy: boolean;
  onConfirm: () => void;
  onClose: () => void;
};

export function InactiveDialog({ assistant: { id, name }, ...dialog }: InactiveDialogProps) {
  const preview = useQuery(
    orpc.assistants.previewInactive.queryOptions({ input: { id }, enabled: !dialog.isBusy }),
  );
  return (
    <ConfirmDialog
      {...dialog}
      title={`Make ${name} inactive?`}
      description={`${name} is signed out immediately and can no longer sign in. Their history is kept. Their placements and cover end, and do not come back if you make them active again.`}
      confirmLabel="Make inactive"
      isBusy={dialog.isBusy || preview.isPending}
    >
      <Loaded query={preview} what="the clients affected">
        {(clients) =>
          clients.map(({ clientId, changes, warnings, isClientEmailed, ...client }) => (
            <div key={clientId} className="grid gap-2">
              <h3 className="font-semibold wrap-anywhere">{fullName(client)}</h3>
              <Consequences
                label={`What changes for ${fullName(client)}`}
                changes={changes}
                warnings={warnings}
                note={isClientEmailed ? "The client is emailed." : "The client is not emailed."}
              />
            </div>
          ))
        }
      </Loaded>
    </ConfirmDialog>
  );
}
