import { toast } from "sonner";
import { errorMessage, isRefusal } from "~/platform/api/client";

/** Options for a mutation that has no form to show its result in. */
export function toasts(success: string, onDone?: () => void) {
  return {
    onSuccess: () => {
      toast.success(success);
      onDone?.();
    },
    onError: (error: unknown) => void toast.error(errorMessage(error)),
  };
}

/** The same, for a change to a client's record or team. A refusal also gives the server's reason. */
export function updateToasts(onDone?: () => void) {
  return {
    ...toasts("Updated successfully", onDone),
    onError: (error: unknown) =>
      void toast.error("Failed to update", { description: isRefusal(error) && error.message }),
  };
}
