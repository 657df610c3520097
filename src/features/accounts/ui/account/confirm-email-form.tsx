import { useState } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { signInPath } from "../../model";
import { CurrentPasswordField } from "../sign-in/password-fields";

type ConfirmEmailFormProps = { token: string; email: string; needsPassword: boolean };

export function ConfirmEmailForm({ token, email, needsPassword }: ConfirmEmailFormProps) {
  const navigate = useNavigate();
  const form = useApiForm({
    values: { password: "" },
    submit: ({ password }) =>
      api.accounts.emailChange.confirm({ token, password: password || undefined }),
    onSaved() {
      if (!needsPassword) toast.success(`You now sign in with ${email}`);
      // Without a reason, that page sends someone who is signed in on to the portal.
      void navigate(signInPath(needsPassword ? { reason: "email-changed" } : {}), {
        replace: true,
      });
    },
  });
  // The session may have ended since the page was opened, and the server then asks for the password.
  const [wasAsked, setAsked] = useState(needsPassword);
  if (form.errorOf("password") && !wasAsked) setAsked(true);

  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      <Field label="New email">
        <Input type="email" autoComplete="username" readOnly value={email} />
      </Field>
      {wasAsked && (
        <CurrentPasswordField
          label="Your password"
          error={form.errorOf("password")}
          {...form.register("password")}
        />
      )}
      <FormFooter form={{ ...form, isDirty: false }} label="Use this address" />
    </form>
  );
}
