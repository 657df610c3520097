import type { ComponentProps } from "react";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { PASSWORD_MAX_LENGTH, PASSWORD_MIN_LENGTH } from "../../model";

type PasswordFieldProps = ComponentProps<"input"> & { label: string; error?: string };

export function NewPasswordField({ label, error, ...input }: PasswordFieldProps) {
  const hint = `${PASSWORD_MIN_LENGTH} to ${PASSWORD_MAX_LENGTH} characters. A few unrelated words make a good one.`;
  return (
    <Field label={label} hint={hint} error={error}>
      <Input type="password" autoComplete="new-password" required {...input} />
    </Field>
  );
}

export function CurrentPasswordField({ label, error, ...input }: PasswordFieldProps) {
  return (
    <Field label={label} error={error}>
      <Input type="password" autoComplete="current-password" required {...input} />
    </Field>
  );
}

type PasswordDialogProps<Result> = {
  title: string;
  description: string;
  label: string;
  submit: (values: { password: string }) => Promise<Result>;
  onSaved?: (result: Result) => void;
  onClose: () => void;
};

/** Asks for the user's password before a change to how they sign in. */
export function PasswordDialog<Result>(props: PasswordDialogProps<Result>) {
  const { label, submit, onSaved, ...dialog } = props;
  const form = useApiForm({ values: { password: "" }, submit, onSaved });
  return (
    <FormDialog {...dialog} form={form} label={label} busyLabel="Checking…">
      <CurrentPasswordField
        label="Your password"
        error={form.errorOf("password")}
        {...form.register("password")}
      />
    </FormDialog>
  );
}
