import { useNavigate } from "react-router";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { viewerZone } from "~/platform/time/zones";
import { Field, Input, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { TimeZoneOptions } from "~/ui/time-zone-options";
import { homeOf } from "../../model";
import { signIn } from "../session/auth-requests";
import { NewPasswordField } from "./password-fields";

export function FirstAdminForm({ token }: { token: string }) {
  const navigate = useNavigate();
  const form = useApiForm({
    values: { name: "", email: "", password: "", timeZone: viewerZone() },
    async submit(account) {
      await api.workflows.createFirstAdmin({ ...account, token });
      // The account exists by now. If signing in fails, the portal redirects to the sign-in page.
      await signIn(account.email, account.password).catch(() => null);
    },
    onSaved() {
      toast.success("Your account is ready");
      void navigate(homeOf.admin, { replace: true });
    },
  });

  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      <Field
        label="Your name"
        hint="Clients see it when they book a call."
        error={form.errorOf("name")}
      >
        <Input autoComplete="name" required {...form.register("name")} />
      </Field>
      <Field
        label="Email"
        hint="The website also shows it as the agency’s contact email until you change that in Settings."
        error={form.errorOf("email")}
      >
        <Input type="email" autoComplete="username" required {...form.register("email")} />
      </Field>
      <NewPasswordField
        label="Password"
        error={form.errorOf("password")}
        {...form.register("password")}
      />
      <Field
        label="The agency’s time zone"
        hint="By default, calls can be booked on weekdays from 9 to 5 in this time zone."
        error={form.errorOf("timeZone")}
      >
        <Select {...form.register("timeZone")}>
          <TimeZoneOptions current={viewerZone()} />
        </Select>
      </Field>
      <FormFooter
        form={{ ...form, isDirty: false }}
        label="Create my account"
        busyLabel="Creating…"
      />
    </form>
  );
}
