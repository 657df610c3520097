import { type ReactNode, type RefObject, useId, useState } from "react";
import { countOf } from "~/platform/text-rules";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { workLimits } from "../../model";
import { FilePicker } from "../files/file-picker";
import { Problem } from "./field";

const COUNT_FROM = 500;

type Contents = { text: string; files: File[] };

type WritingBoxProps = {
  label: string;
  placeholder: string;
  limit: number;
  contents: Contents;
  onChange: (changes: Partial<Contents>) => void;
  /** What to say when it is sent empty, by the value of the button that was pressed. */
  whenEmpty: (choice: string) => string;
  onSend: (choice: string) => Promise<void>;
  textarea: RefObject<HTMLTextAreaElement | null>;
  /** Submit buttons. The first is the one that Ctrl+Enter presses, and has no value. */
  buttons: ReactNode;
  /** Goes between the text and the buttons. */
  children?: ReactNode;
};

/** The box in which a message or a task is written, with its files. */
export function WritingBox(props: WritingBoxProps) {
  const { label, placeholder, limit, contents, onChange, textarea } = props;
  const { text, files } = contents;
  const id = useId();
  const [problem, setProblem] = useState<string>();
  const [isKeeping, setKeeping] = useState(false);
  const left = limit - text.trim().length;

  function problemWith(choice: string, form: HTMLFormElement) {
    if (text.trim() === "" && files.length === 0) return props.whenEmpty(choice);
    if (left < 0) return `Use at most ${countOf(limit, "character")}, or send the text as a file`;
    if (files.length > workLimits.filesPerMessage) {
      return `Send at most ${workLimits.filesPerMessage} files at once`;
    }
    // A date that is half typed has no value, and would be left out without a word.
    return form.checkValidity() ? undefined : "Finish the date, or clear it";
  }

  function send(choice: string, form: HTMLFormElement) {
    if (isKeeping) return;
    const found = problemWith(choice, form);
    setProblem(found);
    if (found) return textarea.current?.focus();
    setKeeping(true);
    void props.onSend(choice).finally(() => setKeeping(false));
  }

  function change(changes: Partial<Contents>) {
    setProblem(undefined);
    onChange(changes);
  }

  return (
    <form
      noValidate
      className="ws-box"
      onSubmit={(event) => {
        event.preventDefault();
        const { submitter } = event.nativeEvent;
        send(submitter?.getAttribute("value") ?? "", event.currentTarget);
      }}
    >
      <textarea
        ref={textarea}
        rows={2}
        aria-label={label}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        aria-invalid={Boolean(problem) || left < 0}
        aria-describedby={`${id}-problem ${id}-count`}
        placeholder={placeholder}
        disabled={!useHydrated()}
        readOnly={isKeeping}
        value={text}
        onChange={({ target }) => change({ text: target.value })}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      {left <= COUNT_FROM && (
        <p id={`${id}-count`} className="ws-count" data-over={left < 0}>
          {countOf(Math.abs(left), "character")} {left < 0 ? "too many" : "left"}
        </p>
      )}
      <Problem id={`${id}-problem`}>{problem}</Problem>
      {props.children}
      <div className="ws-box-foot">
        <FilePicker files={files} onChange={(files) => change({ files })} />
        <div className="ws-buttons">{props.buttons}</div>
      </div>
    </form>
  );
}
