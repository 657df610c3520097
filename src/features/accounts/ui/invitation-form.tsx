import { useNavigate } from "react-router";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { homeOf, PASSWORD_MIN_LENGTH } from "../model";
import { signIn } from "./auth-requests";

export function InvitationForm({ token, email }: { token: string; email: string }) {
  const navigate = useNavigate();
  const form = useApiForm({
    values: { password: "" },
    async submit({ password }) {
      await api.accounts.acceptInvitation({ token, password });
      // The password is set by now. If signing in fails, the portal sends her to the sign-in page.
      await signIn(email, password).catch(() => null);
    },
    onSaved() {
      toast.success("Your account is ready");
      void navigate(homeOf.va, { replace: true });
    },
  });

  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      <Field label="Email" hint="You will sign in with this address.">
        <Input type="email" autoComplete="username" readOnly value={email} />
      </Field>
      <Field
        label="Password"
        hint={`At least ${PASSWORD_MIN_LENGTH} characters.`}
        error={form.errorOf("password")}
      >
        <Input type="password" autoComplete="new-password" {...form.register("password")} />
      </Field>
      <FormFooter form={{ ...form, isDirty: false }} label="Open my portal" />
    </form>
  );
}
