import { Field, Input } from "~/ui/field";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { CodeSource } from "../../two-step/model";

const labels: Record<CodeSource, string> = {
  totp: "Code from your app",
  phone: "Code from the text message",
  backup: "Backup code",
};

export function useCodeForm<Result>(
  submit: (code: string) => Promise<Result>,
  onSaved: (result: Result) => void,
) {
  return useApiForm({ values: { code: "" }, submit: ({ code }) => submit(code), onSaved });
}

type CodeFieldProps<Result> = { source: CodeSource; form: ReturnType<typeof useCodeForm<Result>> };

export function CodeField<Result>({ source, form }: CodeFieldProps<Result>) {
  const isBackup = source === "backup";
  return (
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
  );
}
