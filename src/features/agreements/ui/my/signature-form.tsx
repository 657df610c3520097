import { TextField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { agreementLimits } from "../../model";

type SignatureFormProps = {
  label: string;
  submit: (name: string) => Promise<unknown>;
  onClose?: () => void;
};

export function SignatureForm({ label, submit, onClose }: SignatureFormProps) {
  const form = usePageForm({
    values: { name: "" },
    submit: ({ name }) => submit(name),
    onSaved: onClose,
  });
  return (
    <div className="signature">
      <PageForm form={form} label={label} onCancel={onClose}>
        <TextField
          wide
          label="Your full name"
          hint="Typing your name counts as your signature. We keep this text, your name and the time."
          autoComplete="name"
          maxLength={agreementLimits.signature}
          error={form.errorOf("name")}
          {...form.register("name")}
        />
      </PageForm>
    </div>
  );
}
