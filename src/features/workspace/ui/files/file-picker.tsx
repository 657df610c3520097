import { CircleAlert, Image, Mic, Paperclip } from "lucide-react";
import { type ComponentType, type ReactNode, useRef, useState } from "react";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { fileLimits } from "../../files/model";
import { workLimits } from "../../model";
import { addFiles } from "./add-files";
import { PickedFile } from "./picked-file";
import { usePastedFiles } from "./use-pasted-files";
import type { RecorderProps } from "./voice-recorder";
import "./files.css";

type ChooseProps = { accept?: string; onChoose: (files: File[]) => void; children: ReactNode };

function ChooseButton({ accept, onChoose, children }: ChooseProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className="file-button"
        data-waking
        disabled={!useHydrated()}
        onClick={() => input.current?.click()}
      >
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={accept}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // The same file can then be chosen again after it has been removed.
          target.value = "";
        }}
      />
    </>
  );
}

type FilePickerProps = { files: File[]; onChange: (files: File[]) => void };

/** The files of a message that is being written. It also takes those pasted or dropped into its form. */
export function FilePicker({ files, onChange }: FilePickerProps) {
  const picker = useRef<HTMLDivElement>(null);
  const [problems, setProblems] = useState<string[]>([]);
  const [recorder, setRecorder] = useState<{ View: ComponentType<RecorderProps> }>();

  function add(added: File[]) {
    const result = addFiles(files, added);
    setProblems(result.problems);
    if (result.files.length > files.length) onChange(result.files);
  }
  usePastedFiles(picker, add);

  function remove(file: File) {
    setProblems([]);
    onChange(files.filter((other) => other !== file));
    picker.current?.querySelector<HTMLElement>(".file-choices button")?.focus();
  }

  function record() {
    if (files.length >= workLimits.filesPerMessage) {
      setProblems([`You can send up to ${workLimits.filesPerMessage} files at once.`]);
      return;
    }
    setProblems([]);
    import("./voice-recorder").then(
      ({ VoiceRecorder }) => setRecorder({ View: VoiceRecorder }),
      () => setProblems(["We couldn’t load the recorder. Check your connection and try again."]),
    );
  }

  return (
    <div ref={picker} className="file-picker">
      {files.length > 0 && (
        <ul className="picked-files" aria-label="Files to send">
          {files.map((file) => (
            <PickedFile
              key={[file.name, file.size, file.lastModified].join()}
              file={file}
              onRemove={() => remove(file)}
            />
          ))}
        </ul>
      )}
      <div className="file-choices">
        <ChooseButton accept="image/*" onChoose={add}>
          <Image /> Photo
        </ChooseButton>
        <ChooseButton onChoose={add}>
          <Paperclip /> File
        </ChooseButton>
        <button
          type="button"
          className="file-button"
          data-waking
          disabled={!useHydrated()}
          onClick={record}
        >
          <Mic /> Voice memo
        </button>
        {files.length > 0 && (
          <small>
            {files.length} of {workLimits.filesPerMessage} files, up to {fileLimits.megabytes} MB
            each
          </small>
        )}
      </div>
      {problems.length > 0 && (
        <div className="file-problems" role="alert">
          {problems.map((problem) => (
            <p key={problem}>
              <CircleAlert /> {problem}
            </p>
          ))}
        </div>
      )}
      {recorder && (
        <recorder.View
          onEnd={({ memo, problem }) => {
            setRecorder(undefined);
            if (memo) add([memo]);
            if (problem) setProblems([problem]);
          }}
        />
      )}
    </div>
  );
}
