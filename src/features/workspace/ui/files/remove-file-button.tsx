import { useMutation } from "@tanstack/react-query";
import { CircleAlert, Trash2 } from "lucide-react";
import { useState } from "react";
import { errorCode, errorMessage } from "~/platform/api/client";
import { FileDialog } from "./file-dialog";

type RemovalProps = { name: string; consequence: string; remove: () => Promise<void> };

function RemoveFileDialog({ onClose, ...removal }: RemovalProps & { onClose: () => void }) {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      removal.remove().catch((error: unknown) => {
        // Someone else has just removed it.
        if (errorCode(error) !== "NOT_FOUND") throw error;
      }),
    onSuccess: onClose,
  });
  return (
    <FileDialog title={`Remove ${removal.name}?`} onEscape={onClose}>
      <p>{removal.consequence}</p>
      {error && (
        <div className="file-problems" role="alert">
          <p>
            <CircleAlert /> {errorMessage(error)}
          </p>
        </div>
      )}
      <div className="file-dialog-actions">
        <button type="button" className="file-button" data-look="outline" onClick={onClose}>
          Keep it
        </button>
        <button
          type="button"
          className="file-button"
          data-look="solid"
          aria-disabled={isPending}
          onClick={() => isPending || mutate()}
        >
          {isPending ? "Removing…" : "Remove file"}
        </button>
      </div>
    </FileDialog>
  );
}

export function RemoveFileButton(removal: RemovalProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        className="file-button"
        aria-label={`Remove ${removal.name}`}
        onClick={() => setAsking(true)}
      >
        <Trash2 />
      </button>
      {isAsking && <RemoveFileDialog {...removal} onClose={() => setAsking(false)} />}
    </>
  );
}
