import { KeyRound } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmailRow } from "./email-row";
import { IconRow } from "./icon-row";
import { CurrentPasswordField, NewPasswordField } from "../sign-in/password-fields";
import { useMe } from "../session/session";

function ChangePasswordDialog({ onClose }: { onClose: () => void }) {
  const form = useApiForm({
    values: { password: "", newPassword: "" },
    submit: (values) => api.accounts.changePassword(values),
    onSaved() {
      toast.success("Password changed");
      onClose();
    },
  });
  return (
    <FormDialog
      title="Change your password"
      description="You stay signed in here and are signed out everywhere else."
      onClose={onClose}
      form={form}
      label="Change password"
    >
      <CurrentPasswordField
        label="Current password"
        error={form.errorOf("password")}
        {...form.register("password")}
      />
      <NewPasswordField
        label="New password"
        error={form.errorOf("newPassword")}
        {...form.register("newPassword")}
      />
    </FormDialog>
  );
}

export function DetailsPanel() {
  const me = useMe();
  const [isChanging, setChanging] = useState(false);
  const form = useApiForm({
    values: { name: me.name },
    draft: "my-name",
    submit: (values) => api.accounts.rename(values),
    onSaved: () => toast.success("Updated successfully"),
  });

  return (
    <Panel>
      <PanelHeader title="Your details" />
      <form noValidate className="grid gap-4 px-4 pb-4" onSubmit={form.onSubmit}>
        <Field label="Name" hint="Colleagues and clients see it." error={form.errorOf("name")}>
          <Input autoComplete="name" required {...form.register("name")} />
        </Field>
        <FormFooter form={form} label="Save name" />
      </form>
      <ul>
        <EmailRow />
        <IconRow
          icon={KeyRound}
          title="Password"
          detail="Use a password that you don’t use anywhere else."
        >
          <Button aria-label="Change your password" onClick={() => setChanging(true)}>
            Change
          </Button>
        </IconRow>
      </ul>
      {isChanging && <ChangePasswordDialog onClose={() => setChanging(false)} />}
    </Panel>
  );
}
