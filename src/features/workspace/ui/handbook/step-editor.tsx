import { useMutation } from "@tanstack/react-query";
import { ArrowDown, ArrowUp, ImagePlus, X } from "lucide-react";
import { type DragEvent, useId, useRef, useState } from "react";
import type { UseFormRegisterReturn } from "react-hook-form";
import { api, errorMessage } from "~/platform/api/client";
import { filePath, fileProblem } from "../../files/model";
import { handbookLimits, type Step } from "../../handbook/model";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { type Place } from "./pieces";
import { StepMenu } from "./step-menu";

export const SCREENSHOT_UPLOADS = ["screenshots"];

const NO_PICTURE = "A screenshot must be a JPEG, PNG, GIF, WebP or AVIF picture.";

/** Each is uploaded as soon as it is chosen, so that a draft can keep it. */
function useScreenshots({ side, client }: Place, count: number, onUploaded: (id: string) => void) {
  const [problems, setProblems] = useState<string[]>([]);
  async function send(file: File): Promise<string | null> {
    const problem = file.type.startsWith("image/") ? fileProblem(file) : NO_PICTURE;
    if (problem) return problem;
    const { id, kind } = await api[side].files.upload({ threadId: client.id, file });
    if (kind !== "picture") return NO_PICTURE;
    onUploaded(id);
    return null;
  }

  const { mutate, isPending } = useMutation({
    mutationKey: SCREENSHOT_UPLOADS,
    async mutationFn(files: File[]) {
      const { screenshotsPerStep: most } = handbookLimits;
      const room = Math.max(0, most - count);
      setProblems(files.length > room ? [`A step can have at most ${most} screenshots.`] : []);
      for (const file of files.slice(0, room)) {
        const problem = await send(file).catch((error: unknown) => errorMessage(error));
        if (problem) setProblems((earlier) => [...earlier, `${file.name}: ${problem}`]);
      }
    },
  });
  return { add: (files: FileList | null) => mutate([...(files ?? [])]), isPending, problems };
}

type StepEditorProps = {
  place: Place;
  step: Step;
  index: number;
  count: number;
  field: UseFormRegisterReturn;
  error?: string;
  isNew: boolean;
  isSaving: boolean;
  onMove: (index: number) => void;
  /** Left out once the procedure is full. */
  onAddBelow?: () => void;
  onRemove: () => void;
  onScreenshots: (change: (fileIds: string[]) => string[]) => void;
};

export function StepEditor(props: StepEditorProps) {
  const { place, step, index, count, field, error, onMove, onAddBelow, onScreenshots } = props;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const screenshots = useScreenshots(place, step.fileIds.length, (fileId) =>
    onScreenshots((fileIds) => [...fileIds, fileId]),
  );
  const name = `step ${index + 1}`;
  const [isFirst, isLast] = [index === 0, index === count - 1];

  function takeFiles(event: DragEvent): boolean {
    const hasFiles = event.dataTransfer.types.includes("Files");
    if (hasFiles) event.preventDefault();
    return hasFiles;
  }

  return (
    <li
      onDragOver={takeFiles}
      onDrop={(event) => takeFiles(event) && screenshots.add(event.dataTransfer.files)}
      onPaste={(event) => {
        const { files, types } = event.clipboardData;
        // Text copied from a document also comes with a picture of itself.
        if (files.length === 0 || (types.includes("text/plain") && types.includes("text/html")))
          return;
        event.preventDefault();
        screenshots.add(files);
      }}
    >
      <span className="handbook-number">{index + 1}</span>
      <div>
        <textarea
          {...field}
          aria-label={`Step ${index + 1}`}
          aria-invalid={Boolean(error)}
          aria-describedby={error && id}
          autoFocus={props.isNew}
          readOnly={props.isSaving}
          rows={2}
        />
        <Problem id={id}>{error}</Problem>
        {step.fileIds.length > 0 && (
          <ul className="handbook-thumbs">
            {step.fileIds.map((fileId, order) => (
              <li key={fileId}>
                <img
                  src={filePath(place.side, fileId, "preview")}
                  alt={`Screenshot ${order + 1} of ${name}`}
                />
                <Button
                  look="quiet"
                  data-icon
                  aria-label={`Remove screenshot ${order + 1} of ${name}`}
                  onClick={() =>
                    onScreenshots((fileIds) => fileIds.filter((one) => one !== fileId))
                  }
                >
                  <X />
                </Button>
              </li>
            ))}
          </ul>
        )}
        {screenshots.problems.map((problem, order) => (
          <Problem key={order}>{problem}</Problem>
        ))}
        <div className="handbook-tools">
          <Button
            look="quiet"
            aria-label={screenshots.isPending ? undefined : `Screenshot for ${name}`}
            onClick={() => picker.current?.click()}
          >
            <ImagePlus /> {screenshots.isPending ? "Uploading…" : "Screenshot"}
          </Button>
          <input
            ref={picker}
            type="file"
            accept="image/*"
            hidden
            multiple
            onChange={({ target }) => {
              screenshots.add(target.files);
              // The same file can then be chosen again after it has been removed.
              target.value = "";
            }}
          />
          <Button
            look="quiet"
            data-icon
            aria-label={`Move ${name} up`}
            aria-disabled={isFirst}
            onClick={() => isFirst || onMove(index - 1)}
          >
            <ArrowUp />
          </Button>
          <Button
            look="quiet"
            data-icon
            aria-label={`Move ${name} down`}
            aria-disabled={isLast}
            onClick={() => isLast || onMove(index + 1)}
          >
            <ArrowDown />
          </Button>
          <StepMenu
            name={name}
            choices={[
              onAddBelow !== undefined && { label: "Add a step below", onSelect: onAddBelow },
              !isFirst && { label: "Move to the top", onSelect: () => onMove(0) },
              !isLast && { label: "Move to the end", onSelect: () => onMove(count - 1) },
              { label: "Remove step", onSelect: props.onRemove },
            ]}
          />
        </div>
      </div>
    </li>
  );
}
