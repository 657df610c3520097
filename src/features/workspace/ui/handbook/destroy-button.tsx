import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { errorMessage } from "~/platform/api/client";
import { ConfirmButton } from "../controls/confirm-button";
import { Problem } from "../controls/field";

type DestroyProps = { label: string; question: string; destroy: () => Promise<void> };

export function DestroyButton({ label, question, destroy }: DestroyProps) {
  const { mutate, isPending, error } = useMutation({ mutationFn: destroy });
  return (
    <div className="handbook-actions">
      <ConfirmButton
        question={`${question} This cannot be undone.`}
        yes={label}
        isBusy={isPending}
        onYes={() => mutate()}
      >
        <Trash2 /> {label}
      </ConfirmButton>
      <Problem>{error && errorMessage(error)}</Problem>
    </div>
  );
}
