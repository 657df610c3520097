import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";

/** Gives a function that puts the thing aside for so many days, or brings it back for none. */
export function useSnooze(key: string, whenDone: string) {
  const { mutate } = useMutation(
    orpc.insights.snooze.mutationOptions({
      onError: (error) => toast.error(errorMessage(error)),
      onSuccess: (_, { days }) => {
        if (days === 0) return;
        toast.success(whenDone, {
          action: { label: "Undo", onClick: () => mutate({ key, days: 0 }) },
        });
      },
    }),
  );
  return (days: number) => mutate({ key, days });
}
