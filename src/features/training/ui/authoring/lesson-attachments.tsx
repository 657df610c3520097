import { useMutation } from "@tanstack/react-query";
import { Trash2, Upload } from "lucide-react";
import { useRef, useState } from "react";
import { api, errorMessage, fieldProblems } from "~/platform/api/client";
import { Button, IconButton } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { FieldError } from "~/ui/field";
import { Panel, PanelHeader } from "~/ui/panel";
import { attachmentProblem, limits } from "../../model";
import { AttachmentLink } from "../course/attachment-link";
import { useAction } from "../course/use-action";
import type { EditedLesson } from "./edited-module";

export function LessonAttachments({ lesson }: { lesson: EditedLesson }) {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [doomed, setDoomed] = useState<EditedLesson["attachments"][number] | null>(null);
  const remove = useAction(api.training.lessons.removeAttachment, "Attachment removed");
  const upload = useMutation({
    mutationFn: (file: File) => api.training.lessons.attach({ lessonId: lesson.id, file }),
    onError: (error) => setProblem(fieldProblems(error).file ?? errorMessage(error)),
  });

  function onPick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const found = attachmentProblem(file);
    setProblem(found);
    if (!found) upload.mutate(file);
    // Or picking the same file again would go unnoticed.
    input.value = "";
  }

  return (
    <Panel>
      <PanelHeader
        title="Attachments"
        note={`Up to ${limits.attachmentsPerLesson} files of ${limits.attachmentMegabytes} MB each`}
      >
        <input ref={picker} type="file" hidden onChange={(event) => onPick(event.target)} />
        <Button disabled={upload.isPending} onClick={() => picker.current?.click()}>
          <Upload /> {upload.isPending ? "Uploading…" : "Attach a file"}
        </Button>
      </PanelHeader>
      {problem && (
        <div className="px-4 pb-3">
          <FieldError>{problem}</FieldError>
        </div>
      )}
      {lesson.attachments.map((file) => (
        <div key={file.id} className="flex items-center gap-2 border-t py-1 pr-2 pl-4">
          <AttachmentLink {...file} />
          <IconButton label={`Remove ${file.fileName}`} onClick={() => setDoomed(file)}>
            <Trash2 />
          </IconButton>
        </div>
      ))}
      {doomed && (
        <ConfirmDialog
          title={`Remove “${doomed.fileName}”?`}
          confirmLabel="Remove file"
          isBusy={remove.isPending}
          onConfirm={() => remove.mutate({ id: doomed.id }, { onSettled: () => setDoomed(null) })}
          onClose={() => setDoomed(null)}
        />
      )}
    </Panel>
  );
}
