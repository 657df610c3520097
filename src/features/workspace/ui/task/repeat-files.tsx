import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, errorMessage, fieldProblems } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import type { SideName } from "../../files/model";
import { Button } from "../controls/button";
import { ConfirmButton } from "../controls/confirm-button";
import { Problem } from "../controls/field";
import { Attachments } from "../files/attachments";
import { FilePicker } from "../files/file-picker";
import type { RepeatData } from "./task-data";

/** The files that each new task of a repeat gets. */
export function RepeatFiles({ side, repeat }: { side: SideName; repeat: RepeatData }) {
  const [files, setFiles] = useState<File[]>([]);
  const [uploaded] = useState(() => new Map<File, string>());
  const attach = useMutation({
    async mutationFn(chosen: File[]) {
      const fileIds = [];
      for (const file of chosen) {
        const upload = () => api[side].files.upload({ threadId: repeat.clientId, file });
        const id = uploaded.get(file) ?? (await upload()).id;
        uploaded.set(file, id);
        fileIds.push(id);
      }
      await api[side].repeats.attach({ id: repeat.id, fileIds });
    },
    onSuccess: (_, chosen) => setFiles((files) => files.filter((file) => !chosen.includes(file))),
  });
  const remove = useMutation(orpc[side].files.removeFromRepeat.mutationOptions());
  const { isPending } = attach;
  const error = attach.error ?? remove.error;
  return (
    <div className="ws-form" role="group" aria-label="Files for each task">
      <p className="ws-hint">Each task that is still to come gets these files.</p>
      <Attachments
        side={side}
        files={repeat.files}
        action={({ id, name }) => (
          <ConfirmButton
            label={`Remove ${name}`}
            question="Leave this file out of the tasks to come?"
            yes="Remove"
            isBusy={remove.isPending}
            onYes={() => remove.mutate({ id })}
          >
            Remove
          </ConfirmButton>
        )}
      />
      <FilePicker files={files} onChange={setFiles} />
      <Problem>{error && (Object.values(fieldProblems(error))[0] ?? errorMessage(error))}</Problem>
      {files.length > 0 && (
        <div className="ws-buttons">
          <Button look="solid" isBusy={isPending} onClick={() => attach.mutate(files)}>
            {isPending ? "Uploading…" : `Add ${countOf(files.length, "file")}`}
          </Button>
        </div>
      )}
    </div>
  );
}
