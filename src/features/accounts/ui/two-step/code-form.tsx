import type { ReactNode } from "react";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { CodeSource } from "../../two-step/model";

const labels: Record<CodeSource, string> = {
  totp: "Code from your app",
  phone: "Code from the text message",
  backup: "Backup code",
};

type CodeFormProps<Result> = {
  source: CodeSource;
  action: string;
  submit: (code: string) => Promise<Result>;
  onSaved: (result: Result) => void;
  /** Other buttons. */
  children?: ReactNode;
};

export function CodeForm<Result>({
  source,
  action,
  submit,
  onSaved,
  children,
}: CodeFormProps<Result>) {
  const form = useApiForm({ values: { code: "" }, submit: ({ code }) => submit(code), onSaved });
  const isBackup = source === "backup";
  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      <Field
        label={labels[source]}
        hint={isBackup ? "One of the ten that you saved. Each works once." : "Six digits."}
        error={form.errorOf("code")}
      >
        <Input
          autoFocus
          autoComplete="one-time-code"
          inputMode={isBackup ? "text" : "numeric"}
          spellCheck={false}
          className="tracking-widest tabular-nums"
          {...form.register("code")}
        />
      </Field>
      <FormFooter form={{ ...form, isDirty: false }} label={action} busyLabel="Checking…">
        {children}
      </FormFooter>
    </form>
  );
}
