import { useMutation } from "@tanstack/react-query";
import { ImageUp } from "lucide-react";
import { use, useRef, useState } from "react";
import { api, errorMessage, fieldProblems } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Field, FieldError, Input } from "~/ui/field";
import type { Photo } from "../../content/model";
import { IMAGE_MAX_MEGABYTES, imagePath } from "../../pages";
import type { Path } from "../../editing/edits";
import { EditingContext } from "./editing-context";

export function PhotoEditor({ photo, path }: { photo: Photo; path: Path }) {
  const { labelOf, errorOf, change } = use(EditingContext);
  const picker = useRef<HTMLInputElement>(null);
  const [uploadProblem, setUploadProblem] = useState<string>();
  const name = path.join(".");
  const isLogo = name === "logo";
  const noun = labelOf(path).toLowerCase();

  const upload = useMutation({
    mutationFn: (file: File) => api.site.uploadImage({ file }),
    // A logo is always read out as the agency's name, so it needs no description of its own.
    onSuccess: ({ id }) =>
      change(path, (old) => ({ id, alt: isLogo ? "Logo" : ((old as Photo)?.alt ?? "") })),
    onError: (error) => setUploadProblem(fieldProblems(error).file ?? errorMessage(error)),
  });

  function choose(file: File) {
    const isTooLarge = file.size > IMAGE_MAX_MEGABYTES * 1024 * 1024;
    setUploadProblem(
      isTooLarge
        ? `This file is over ${IMAGE_MAX_MEGABYTES} MB. Export a smaller copy.`
        : undefined,
    );
    if (!isTooLarge) upload.mutate(file);
  }

  const problem = uploadProblem ?? errorOf(`${name}.id`);
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-2">
        {photo && (
          <img
            src={imagePath(photo.id, "small")}
            alt=""
            className="h-20 max-w-48 rounded-md border bg-on-night object-contain"
          />
        )}
        <input
          ref={picker}
          type="file"
          name={name}
          hidden
          accept="image/jpeg,image/png,image/webp,image/avif,image/gif"
          onChange={({ target }) => {
            if (target.files?.[0]) choose(target.files[0]);
            // So that choosing the same file again, after fixing it, counts as a change.
            target.value = "";
          }}
        />
        <Button disabled={upload.isPending} onClick={() => picker.current?.click()}>
          <ImageUp />{" "}
          {upload.isPending ? "Uploading…" : `${photo ? "Replace the" : "Upload a"} ${noun}`}
        </Button>
        {photo ? (
          <Button onClick={() => change(path, () => null)}>Remove the {noun}</Button>
        ) : (
          <small>JPEG, PNG, WebP, AVIF or GIF, up to {IMAGE_MAX_MEGABYTES} MB</small>
        )}
      </div>
      {problem && <FieldError>{problem}</FieldError>}
      {photo && !isLogo && (
        <Field
          label="Photo description"
          hint="Read aloud to visitors who can’t see it."
          error={errorOf(`${name}.alt`)}
        >
          <Input
            name={`${name}.alt`}
            value={photo.alt}
            onChange={({ target: { value } }) => change([...path, "alt"], () => value)}
          />
        </Field>
      )}
    </div>
  );
}
