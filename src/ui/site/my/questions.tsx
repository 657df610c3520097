import type { ReactNode } from "react";
import { TextAreaField } from "../fields";
import { PageForm, usePageForm } from "./form";
import { Modal } from "./modal";

type QuestionProps = { title: string; lead: ReactNode; label: string; onClose: () => void };

/** Asks before a step that the client cannot undo. */
export function ConfirmModal({
  submit,
  label,
  ...modal
}: QuestionProps & { submit: () => Promise<unknown> }) {
  const form = usePageForm({ values: {}, submit, onSaved: modal.onClose });
  return (
    <Modal {...modal}>
      <PageForm form={form} label={label} onCancel={modal.onClose} />
    </Modal>
  );
}

type ReasonProps = QuestionProps & {
  question: string;
  maxLength: number;
  submit: (reason: string) => Promise<unknown>;
};

/** The same, with room to say why. */
export function ReasonModal({ question, maxLength, submit, label, ...modal }: ReasonProps) {
  const form = usePageForm({
    values: { reason: "" },
    draft: `my.${modal.title}`,
    submit: ({ reason }) => submit(reason),
    onSaved: modal.onClose,
  });
  return (
    <Modal {...modal}>
      <PageForm form={form} label={label} onCancel={modal.onClose}>
        <TextAreaField
          wide
          label={question}
          optional
          maxLength={maxLength}
          error={form.errorOf("reason")}
          {...form.register("reason")}
        />
      </PageForm>
    </Modal>
  );
}
