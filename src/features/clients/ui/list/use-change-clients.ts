import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";

/** Changes one client or many, says so, and offers to undo archiving. */
export function useChangeClients() {
  const change = useMutation(
    orpc.clients.changeMany.mutationOptions({
      onError: (error) => toast.error(errorMessage(error, "Failed to update")),
      onSuccess: ({ count }, { ids, isArchived }) => {
        const who = countOf(count, "client");
        if (isArchived) {
          const undo = (): void => change.mutate({ ids, isArchived: false });
          toast.success(`Archived ${who}`, { action: { label: "Undo", onClick: undo } });
        } else {
          toast.success(`${isArchived === false ? "Restored" : "Updated"} ${who}`);
        }
      },
    }),
  );
  return change;
}
