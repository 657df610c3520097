import { useMutation, useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import { ConfirmDialog } from "~/ui/dialog";
import { updateToasts } from "~/ui/toasts";
import { TeamPreview } from "./team-preview";
import type { Placement } from "./use-team";

export function EndDialog({ placement, onClose }: { placement: Placement; onClose: () => void }) {
  const { id, assistantName, isUpcoming } = placement;
  const end = useMutation(orpc.placements.end.mutationOptions(updateToasts(onClose)));
  const preview = useQuery(
    orpc.placements.previewEnd.queryOptions({
      input: { id },
      enabled: end.isIdle || end.isError,
    }),
  );
  return (
    <ConfirmDialog
      title={`End ${assistantName}’s placement?`}
      description={
        isUpcoming
          ? `${assistantName} has not started yet. The reserved hours are freed.`
          : "The handbook and tasks are kept."
      }
      confirmLabel="End placement"
      isBusy={end.isPending}
      onConfirm={() => end.mutate({ id })}
      onClose={onClose}
    >
      <TeamPreview query={preview} />
    </ConfirmDialog>
  );
}
