import { useNavigate } from "react-router";
import { api } from "~/platform/api/client";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { signInPath } from "../../model";
import { NewPasswordField } from "../sign-in/password-fields";

export function ResetForm({ token, email }: { token: string; email: string }) {
  const navigate = useNavigate();
  const form = useApiForm({
    values: { password: "" },
    submit: ({ password }) => api.accounts.recovery.reset({ token, password }),
    onSaved: () => void navigate(signInPath({ reason: "password-changed" }), { replace: true }),
  });
  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      <Field label="Email">
        <Input type="email" autoComplete="username" readOnly value={email} />
      </Field>
      <NewPasswordField
        label="New password"
        error={form.errorOf("password")}
        {...form.register("password")}
      />
      <FormFooter form={{ ...form, isDirty: false }} label="Save my password" />
    </form>
  );
}
