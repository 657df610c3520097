import { useClient } from "~/features/clients/ui/my/me";
import { api, type Output } from "~/platform/api/client";
import { formatDate } from "~/platform/time/format";
import { Bookshelf } from "~/ui/site/art/object-scenes";
import { TextAreaField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { Modal } from "~/ui/site/my/modal";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Note, Opening, Part } from "~/ui/site/my/pieces";
import { type HandbookPart, workLimits } from "../../model";
import HandbookText from "../handbook/handbook-text";

const parts = {
  body: {
    title: "How you like things done",
    whenEmpty:
      "Your tone, your tools, your people, and what should never reach you without warning.",
  },
  goals: { title: "Your goals", whenEmpty: "What would make the next six months a success?" },
};

type PartProps = { part: HandbookPart; saved: string };

function Editor({ part, saved, onClose }: PartProps & { onClose: () => void }) {
  const form = usePageForm({
    // `basedOn` is set as she begins to type, so that it is kept with her draft.
    values: { text: saved, basedOn: null as string | null },
    draft: `my.handbook.${part}`,
    submit: ({ text }) => api.my.handbook.save({ part, text, basedOn: saved }),
    onSaved: onClose,
  });
  const { text, basedOn } = form.watch();
  const clashes = basedOn !== null && basedOn !== saved && text.trim() !== saved && !form.isSaving;
  const noteBasis = () => form.setValue("basedOn", basedOn ?? saved, { shouldDirty: true });

  return (
    <Modal title={parts[part].title} onClose={onClose}>
      {clashes && (
        <Note tone="warn">
          Someone else saved this while you were writing. Copy what you want of their version:
          <p className="typed">{saved || "(empty)"}</p>
        </Note>
      )}
      <PageForm
        form={form}
        label={clashes ? "Replace theirs with mine" : "Save"}
        look="ink"
        onCancel={onClose}
      >
        <TextAreaField
          wide
          label="Your words"
          hint="Start a line with # for a heading, or - for a list. Never write a password here."
          rows={12}
          maxLength={workLimits.handbook}
          error={form.errorOf("text")}
          {...form.register("text", { onChange: noteBasis })}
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
      ? ` ${updatedByName} changed it last, on ${formatDate(updatedAt, timeZone)}.`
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
        lead={`You and your assistant write this together, and it passes to any stand-in or successor.${changed}`}
        aside={<Bookshelf />}
      />
      <div className="split">
        <HandbookSection part="body" saved={body} />
        <HandbookSection part="goals" saved={goals} />
      </div>
    </>
  );
}
