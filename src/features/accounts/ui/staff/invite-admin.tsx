import { UserPlus } from "lucide-react";
import { useState } from "react";
import { api, type Output } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { Dialog } from "~/ui/dialog";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";

type Invitation = Output<typeof api.team.inviteAgain>;

export function SentInvitation({ url, isMailed }: Invitation) {
  return (
    <>
      <Notice tone={isMailed ? "success" : "warning"}>
        {isMailed
          ? "Her invitation is on its way."
          : "No mail server is connected, so please send her this link yourself."}{" "}
        It works once, for 7 days.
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
  return (
    <Dialog
      title="Invite an admin"
      description="She will see and change all that you can, money and settings included."
      onClose={onClose}
    >
      {invitation && <SentInvitation {...invitation} />}
      {!invitation && (
        <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
          <Field label="Name" error={errorOf("name")}>
            <Input autoComplete="off" required {...register("name")} />
          </Field>
          <Field label="Email" hint="She will sign in with it." error={errorOf("email")}>
            <Input type="email" autoComplete="off" required {...register("email")} />
          </Field>
          <FormFooter
            form={{ ...form, isDirty: false }}
            label="Send invitation"
            busyLabel="Sending…"
          />
        </form>
      )}
    </Dialog>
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
