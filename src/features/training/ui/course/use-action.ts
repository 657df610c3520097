import { useMutation, useQueryClient } from "@tanstack/react-query";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";

/** A write that has no form. A refusal often means that the screen is stale, so it is refreshed. */
export function useAction<Input = void, Result = unknown>(
  act: (input: Input) => Promise<Result>,
  success?: string,
) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => act(input),
    onSuccess() {
      if (success) toast.success(success);
    },
    onError(error) {
      toast.error(errorMessage(error));
      void queryClient.invalidateQueries();
    },
  });
}
