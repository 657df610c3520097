import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { countOf } from "~/platform/text-rules";
import { withProblemToast } from "../timer/use-timer";

type Seen = { assistantId: string; startsOn: string; version: number };

export function useApprove() {
  return useMutation({
    ...withProblemToast,
    mutationFn: (weeks: Seen[]) =>
      api.hours.weeks.approve({
        weeks: weeks.map(({ assistantId, startsOn, version }) => ({
          assistantId,
          startsOn,
          version,
        })),
      }),
    onSuccess: ({ approved, changed }) => {
      if (approved > 0) toast.success(`${countOf(approved, "week")} approved`);
      if (changed > 0)
        toast.warning(
          `${countOf(changed, "week")} changed before you approved. Please review again.`,
        );
    },
  });
}
