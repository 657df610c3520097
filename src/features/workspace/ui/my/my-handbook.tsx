import { useClient } from "~/features/clients/ui/my/me";
import { api, type Output } from "~/platform/api/client";
import type { TextEdit } from "~/platform/shared-text";
import { formatDate } from "~/platform/time/format";
import { useSharedText } from "~/ui/hooks/use-shared-text";
import { Bookshelf } from "~/ui/site/art/object-scenes";
import { TextAreaField } from "~/ui/site/fields";
import { PageForm, usePageSubmit } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Note, Opening, Part } from "~/ui/site/my/pieces";
import { type HandbookPart, workLimits } from "../../model";
import HandbookText from "../handbook/handbook-text";

const parts = {
  body: {
    title: "How you like things done",
    whenEmpty:
      "Describe your tone, your tools, your key contacts, and what you always want advance notice of.",
  },
  goals: { title: "Your goals", whenEmpty: "What would make the next six months a success?" },
};

type PartProps = { part: HandbookPart; saved: string };

function Editor({ part, saved, onClose }: PartProps & { onClose: () => void }) {
  const editor = useSharedText({
    saved,
    draft: `my.handbook.${part}`,
    submit: usePageSubmit((edit: TextEdit) => api.my.handbook.save({ ...edit, part })),
    onSaved: onClose,
  });

  return (
    <Modal title={parts[part].title} onClose={onClose}>
      {editor.hasConflict && (
        <Note tone="warn">
          Someone else saved this while you were writing. Their version:{" "}
          <p className="typed">{saved || "(empty)"}</p>
          <div className="actions">
            <button type="button" className="btn outline small" onClick={editor.keepBoth}>
              Keep both
            </button>
            <button type="button" className="btn outline small" onClick={editor.replaceTheirs}>
              Replace theirs with mine
            </button>
          </div>
        </Note>
      )}
      <PageForm
        form={editor}
        label="Save"
        canSubmit={!editor.hasConflict}
        look="ink"
        onCancel={onClose}
      >
        <TextAreaField
          wide
          label="Handbook text"
          hint="Start a line with # for a heading, or - for a list. Never write a password here."
          rows={12}
          maxLength={workLimits.handbook}
          error={editor.textProblem}
          value={editor.text}
          readOnly={editor.isSaving}
          onChange={(event) => editor.setText(event.target.value)}
        />
      </PageForm>
    </Modal>
  );
}

function HandbookSection({ part, saved }: PartProps) {
  const { title, whenEmpty } = parts[part];
  const verb = saved ? "Edit" : "Write";
  const action = (
    <ModalButton
      className="link"
      aria-label={`${verb} ${title.toLowerCase()}`}
      modal={(close) => <Editor part={part} saved={saved} onClose={close} />}
    >
      {verb}
    </ModalButton>
  );
  return (
    <Part title={title} action={action}>
      <div className="handbook">{saved ? <HandbookText text={saved} /> : <p>{whenEmpty}</p>}</div>
    </Part>
  );
}

export function MyHandbook({
  goals,
  body,
  updatedAt,
  updatedByName,
}: Output<typeof api.my.handbook.get>) {
  const { timeZone } = useClient();
  const changed =
    updatedAt && updatedByName
      ? ` ${updatedByName} last edited it on ${formatDate(updatedAt, timeZone)}.`
      : "";
  return (
    <>
      <Opening
        label="Handbook"
        title={
          <>
            Explain it <em>once.</em>
          </>
        }
        lead={`You and your assistant write this together, and any stand-in or replacement can read it too.${changed}`}
        aside={<Bookshelf />}
      />
      <div className="split">
        <HandbookSection part="body" saved={body} />
        <HandbookSection part="goals" saved={goals} />
      </div>
    </>
  );
}
