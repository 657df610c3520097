import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { errorMessage, fieldProblems } from "~/platform/api/client";
import { Avatar } from "~/ui/avatar";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { FieldError } from "~/ui/field";
import { fileSizeProblem, limits, photoPath } from "../../model";

type PhotoEditorProps = {
  profile: { name: string; photoId: string | null };
  save: (photo: File | null) => Promise<void>;
};

export function PhotoEditor({ profile: { name, photoId }, save }: PhotoEditorProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isRemoving, setRemoving] = useState(false);
  const change = useMutation({
    mutationFn: save,
    onError: (error) => setProblem(fieldProblems(error).photo ?? errorMessage(error)),
    onSettled: () => setRemoving(false),
  });

  function choose(photo: File) {
    const sizeProblem = fileSizeProblem(photo.size, limits.photoMegabytes);
    setProblem(sizeProblem);
    if (!sizeProblem) change.mutate(photo);
  }

  return (
    <div className="flex items-center gap-3">
      <Avatar name={name} photoUrl={photoPath(photoId)} look="large" />
      <div className="grid gap-1">
        <div className="flex flex-wrap gap-2">
          <Button disabled={change.isPending} onClick={() => picker.current?.click()}>
            {change.isPending ? "Saving…" : "Choose a photo"}
          </Button>
          {photoId && <Button onClick={() => setRemoving(true)}>Remove</Button>}
        </div>
        <small>JPEG, PNG or WebP, up to {limits.photoMegabytes} MB.</small>
        {problem && <FieldError>{problem}</FieldError>}
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/webp"
        onChange={({ target }) => {
          if (target.files?.[0]) choose(target.files[0]);
          // So that choosing the same file again counts as a change.
          target.value = "";
        }}
      />
      {isRemoving && (
        <ConfirmDialog
          title="Remove this photo?"
          confirmLabel="Remove photo"
          isBusy={change.isPending}
          onConfirm={() => change.mutate(null)}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}
