import { UserPlus } from "lucide-react";
import { useState } from "react";
import { api, type Output } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { Dialog } from "~/ui/dialog";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { useReturnFocus } from "../account/use-return-focus";

type Invitation = Output<typeof api.team.inviteAgain>;

export function SentInvitation({ url, isMailed }: Invitation) {
  return (
    <>
      <Notice tone={isMailed ? "success" : "warning"}>
        {isMailed
          ? "The invitation is on its way."
          : "No email server is connected, so send this link yourself."}{" "}
        The link works once and expires in 7 days.
      </Notice>
      <CopyField label="Invitation link" value={url} />
    </>
  );
}

function InviteDialog({ onClose }: { onClose: () => void }) {
  const [invitation, setInvitation] = useState<Invitation>();
  const { register, errorOf, ...form } = useApiForm({
    draft: "invite-admin",
    values: { name: "", email: "" },
    submit: (person) => api.team.inviteAdmin(person),
    onSaved: setInvitation,
  });
  useReturnFocus();
  const dialog = { title: "Invite an admin", onClose };

  if (invitation) {
    return (
      <Dialog {...dialog}>
        <SentInvitation {...invitation} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      {...dialog}
      description="Admins can see and change everything, including billing and settings."
      form={form}
      label="Send invitation"
      busyLabel="Sending…"
    >
      <Field label="Name" error={errorOf("name")}>
        <Input autoComplete="off" required {...register("name")} />
      </Field>
      <Field
        label="Email"
        hint="The new admin signs in with this address."
        error={errorOf("email")}
      >
        <Input type="email" autoComplete="off" required {...register("email")} />
      </Field>
    </FormDialog>
  );
}

export function InviteAdminButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {isOpen && <InviteDialog onClose={() => setOpen(false)} />}
      <Button variant="primary" onClick={() => setOpen(true)}>
        <UserPlus /> Invite an admin
      </Button>
    </>
  );
}
