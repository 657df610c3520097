import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";

/** Options for a mutation that has no form to speak through. */
export function toasts(success: string, onDone?: () => void) {
  return {
    onSuccess: () => {
      toast.success(success);
      onDone?.();
    },
    onError: (error: unknown) => void toast.error(errorMessage(error)),
  };
}
