import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { errorMessage } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import type { SideName } from "../../files/model";
import { Button } from "../controls/button";
import { ConfirmButton } from "../controls/confirm-button";
import { Problem } from "../controls/field";
import type { Teammate } from "./choice-fields";
import { RepeatEditor } from "./repeat-editor";
import { RepeatFiles } from "./repeat-files";
import type { RepeatData } from "./task-data";

export function describeRepeat({ words, nextOn }: RepeatData, isOpen: boolean) {
  if (!nextOn) return words;
  if (!isOpen) return `${words} · adds no tasks without a plan or an assistant`;
  return `${words} · next due ${formatCalendarDate(nextOn).replaceAll(" ", "\u00a0")}`;
}

type RepeatControlsProps = {
  side: SideName;
  repeat: RepeatData;
  team: Teammate[];
  isOpen: boolean;
};

/** The buttons of a running repeat, and the forms that they open. */
export function RepeatControls({ side, repeat, team, isOpen }: RepeatControlsProps) {
  const [isEditing, setEditing] = useState(false);
  const [showsFiles, setShowsFiles] = useState(false);
  const stop = useMutation(orpc[side].repeats.stop.mutationOptions());
  const { length: fileCount } = repeat.files;
  return (
    <>
      <div className="ws-buttons ws-repeat-buttons">
        {isOpen && (
          <>
            <Button look="quiet" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
              Change repeat
            </Button>
            <Button
              look="quiet"
              aria-expanded={showsFiles}
              onClick={() => setShowsFiles(!showsFiles)}
            >
              Files{fileCount > 0 && ` (${fileCount})`}
            </Button>
          </>
        )}
        <ConfirmButton
          question={`Stop repeating “${repeat.title}”? The tasks that were already added stay.`}
          yes="Stop repeating"
          isBusy={stop.isPending}
          onYes={() => stop.mutate({ id: repeat.id })}
        >
          Stop repeating
        </ConfirmButton>
      </div>
      <Problem>{stop.error && errorMessage(stop.error)}</Problem>
      {isEditing && <RepeatEditor {...{ side, repeat, team }} onClose={() => setEditing(false)} />}
      {showsFiles && <RepeatFiles {...{ side, repeat }} />}
    </>
  );
}
