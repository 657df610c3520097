import { Button } from "./button";
import { Field, Textarea } from "./field";
import { FormFooter } from "./form-footer";
import { type SharedTextOptions, useSharedText } from "./hooks/use-shared-text";
import { Notice } from "./notice";

type SharedTextEditorProps = SharedTextOptions & {
  label: string;
  hint?: string;
  placeholder?: string;
  rows: number;
  submitLabel: string;
  /** For an editor that closes once it is saved or canceled. */
  onDiscard?: () => void;
};

/** A text that several people edit. When a colleague saves first, both versions are shown. */
export function SharedTextEditor(props: SharedTextEditorProps) {
  const { saved, onDiscard } = props;
  const editor = useSharedText(props);

  function discard() {
    editor.discard();
    onDiscard?.();
  }

  return (
    <form className="grid gap-3" onSubmit={editor.onSubmit}>
      {editor.hasConflict && (
        <Notice tone="warning">
          Someone else saved this while you were writing. Their version:
          <p className="my-2 max-h-48 overflow-y-auto rounded-md bg-surface p-2.5 font-normal whitespace-pre-line text-ink">
            {saved || "(empty)"}
          </p>
          <div className="flex flex-wrap gap-2 text-ink">
            <Button onClick={editor.keepBoth}>Keep both</Button>
            <Button onClick={editor.replaceTheirs}>Replace theirs with mine</Button>
          </div>
        </Notice>
      )}
      <Field label={props.label} hint={props.hint} error={editor.textProblem}>
        <Textarea
          rows={props.rows}
          placeholder={props.placeholder}
          value={editor.text}
          // An editor that is about to close would hide whatever was typed during the save.
          readOnly={editor.isSaving && onDiscard !== undefined}
          onChange={(event) => editor.setText(event.target.value)}
        />
      </Field>
      <FormFooter form={editor} label={props.submitLabel} canSubmit={!editor.hasConflict}>
        {(editor.hasConflict || onDiscard) && (
          <Button onClick={discard}>{editor.isDirty ? "Discard my changes" : "Cancel"}</Button>
        )}
      </FormFooter>
    </form>
  );
}
