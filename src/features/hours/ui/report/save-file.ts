import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { MINUTE_MS } from "~/platform/time/durations";

/** Options for a mutation that answers with a file, which the browser then saves. */
export const savesFile = {
  onSuccess: (file: File) => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
  },
  onError: (error: unknown) => void toast.error(errorMessage(error)),
};
