import { useMutation } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { LocalDate } from "~/ui/local-time";
import { PromiseClock } from "~/ui/promise-clock";

type ReplyTimes = {
  receivedAt: Date;
  replyDueAt: Date;
  repliedAt?: Date | null;
  isSpam?: boolean;
  settledByCallId?: string | null;
};

export function ReplyClock({
  receivedAt,
  replyDueAt,
  repliedAt,
  isSpam,
  settledByCallId,
}: ReplyTimes) {
  if (isSpam) return <Badge>Spam</Badge>;
  if (!repliedAt) return <PromiseClock promise="Reply" startedAt={receivedAt} dueAt={replyDueAt} />;
  return (
    <Badge tone="success">
      <Check className="size-3.25" /> {settledByCallId ? "Call held" : "Replied"}{" "}
      <LocalDate at={repliedAt} />
    </Badge>
  );
}

export function MarkRepliedButton({ enquiryId, name }: { enquiryId: string; name: string }) {
  const { mutate, isPending } = useMutation(
    orpc.clients.setReplied.mutationOptions({
      onError: (error) => toast.error(errorMessage(error, "Failed to update")),
      onSuccess: (_, { isReplied }) => {
        if (!isReplied) return;
        toast.success(`Marked ${name} as replied`, {
          action: { label: "Undo", onClick: () => mutate({ enquiryId, isReplied: false }) },
        });
      },
    }),
  );
  return (
    <Button disabled={isPending} onClick={() => mutate({ enquiryId, isReplied: true })}>
      Mark as replied<span className="sr-only">: {name}</span>
    </Button>
  );
}
