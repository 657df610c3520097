import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";

const onError = (error: unknown) => toast.error(errorMessage(error, "Failed to update"));

/** Marks one lead or many as spam, or takes that back, and says what came of it. */
export function useSpam() {
  const unmark = useMutation(
    orpc.workflows.markAsNotSpam.mutationOptions({
      onError,
      onSuccess: ({ count, lostCalls }) => {
        const restored = `Restored ${countOf(count, "lead")}`;
        const description = `${countOf(lostCalls, "call")} could not be put back. The timeline says which.`;
        if (lostCalls > 0) toast.warning(restored, { description });
        else toast.success(restored);
      },
    }),
  );
  const mark = useMutation(
    orpc.workflows.markAsSpam.mutationOptions({
      onError,
      onSuccess: ({ markedIds: ids, spared }) => {
        const why = `Left out ${countOf(spared, "client")} who had an offer or an invoice.`;
        const description = spared > 0 ? why : undefined;
        const action = { label: "Undo", onClick: () => unmark.mutate({ ids }) };
        if (ids.length === 0) toast.info("Nobody was marked as spam", { description });
        else
          toast.success(`Marked ${countOf(ids.length, "lead")} as spam`, { description, action });
      },
    }),
  );
  return { mark, unmark, isPending: mark.isPending || unmark.isPending };
}
