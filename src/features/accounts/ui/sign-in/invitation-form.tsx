import { useNavigate } from "react-router";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { signInPath } from "../../model";
import { signIn } from "../session/auth-requests";
import { NewPasswordField } from "./password-fields";

export function InvitationForm({ token, email }: { token: string; email: string }) {
  const navigate = useNavigate();
  const form = useApiForm({
    values: { password: "" },
    async submit({ password }) {
      await api.accounts.acceptInvitation({ token, password });
      // The password is set by now. If signing in fails, the user can sign in manually.
      await signIn(email, password).catch(() => null);
    },
    onSaved() {
      toast.success("Your account is ready");
      // That page redirects to the portal, unless two-step sign-in must be set up first.
      void navigate(signInPath({}), { replace: true });
    },
  });

  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      <Field label="Email" hint="You will sign in with this address.">
        <Input type="email" autoComplete="username" readOnly value={email} />
      </Field>
      <NewPasswordField
        label="Password"
        error={form.errorOf("password")}
        {...form.register("password")}
      />
      <FormFooter form={{ ...form, isDirty: false }} label="Open my portal" />
    </form>
  );
}
