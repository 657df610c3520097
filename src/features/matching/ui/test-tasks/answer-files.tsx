import { useMutation } from "@tanstack/react-query";
import { Trash2, Upload } from "lucide-react";
import { useRef, useState } from "react";
import { api, errorMessage, fieldProblems, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Button, IconButton } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { FieldError } from "~/ui/field";
import { FileLink } from "~/ui/file-link";
import { toasts } from "~/ui/toasts";
import {
  answerFileKinds,
  answerFilePath,
  answerFileProblem,
  isSettled,
  testLimits,
} from "../../test-tasks/model";

export type MyTask = Output<typeof api.matching.testTasks.mine.get>;

/** Attaches the files one by one, so that a refused file does not cost the others. */
export function useAttaching({ id }: MyTask) {
  async function problemWith(file: File): Promise<string | null> {
    return (
      answerFileProblem(file) ??
      api.matching.testTasks.mine.attach({ id, file }).then(
        () => null,
        (error: unknown) => fieldProblems(error).file ?? errorMessage(error),
      )
    );
  }
  return useMutation({
    async mutationFn(files: File[]) {
      const problems = [];
      for (const file of files) {
        const problem = await problemWith(file);
        if (problem) problems.push(`${file.name} was not attached. ${problem}`);
      }
      return problems;
    },
  });
}

type AnswerFilesProps = { task: MyTask; attaching: ReturnType<typeof useAttaching> };

export function AnswerFiles({ task, attaching }: AnswerFilesProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [doomed, setDoomed] = useState<MyTask["files"][number] | null>(null);
  const remove = useMutation(
    orpc.matching.testTasks.mine.removeFile.mutationOptions(toasts("File removed")),
  );
  const mayChange = !isSettled(task.state);

  function onPick(input: HTMLInputElement) {
    attaching.mutate([...(input.files ?? [])]);
    // Or picking the same file again would go unnoticed.
    input.value = "";
  }

  return (
    <div className="grid gap-1 wrap-anywhere empty:hidden">
      {task.files.map((file) => (
        <div key={file.id} className="flex items-center gap-2">
          <FileLink href={answerFilePath(file.id)} {...file} />
          {mayChange && (
            <IconButton label={`Remove ${file.fileName}`} onClick={() => setDoomed(file)}>
              <Trash2 />
            </IconButton>
          )}
        </div>
      ))}
      {mayChange && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <input
            ref={picker}
            type="file"
            hidden
            multiple
            accept={answerFileKinds.map((kind) => `.${kind}`).join()}
            onChange={(event) => onPick(event.target)}
          />
          <Button disabled={attaching.isPending} onClick={() => picker.current?.click()}>
            <Upload /> {attaching.isPending ? "Uploading…" : "Attach files"}
          </Button>
          <small>
            Up to {testLimits.files} files of {testLimits.fileMegabytes} MB each:{" "}
            {answerFileKinds.join(", ")}.
          </small>
        </div>
      )}
      {attaching.data?.map((problem, place) => (
        <FieldError key={place}>{problem}</FieldError>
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
    </div>
  );
}
