import { useMutation, useQuery } from "@tanstack/react-query";
import { Mail } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { formatZonedDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { useNow } from "~/ui/hooks/use-now";
import { Notice } from "~/ui/notice";
import { toasts } from "~/ui/toasts";
import { useMe } from "../session/session";
import { CurrentPasswordField } from "../sign-in/password-fields";
import { IconRow } from "./icon-row";

function ChangeEmailDialog({ canMail, onClose }: { canMail: boolean; onClose: () => void }) {
  const form = useApiForm({
    values: { email: "", password: "" },
    draft: "my-email",
    submit: (values) => api.accounts.emailChange.request(values),
    onSaved() {
      toast.success("The confirmation link is on its way");
      onClose();
    },
  });
  return (
    <FormDialog
      title="Change your email address"
      description="We send a link to the new address. Until you confirm it, you keep signing in with the current one."
      onClose={onClose}
      form={form}
      canSubmit={canMail}
      label="Send the link"
      busyLabel="Sending…"
    >
      {!canMail && (
        <Notice tone="warning">
          No email server is connected, so we can’t send the link. An admin with full access can
          connect one in Settings.
        </Notice>
      )}
      <Field label="New email" error={form.errorOf("email")}>
        <Input type="email" autoComplete="email" required {...form.register("email")} />
      </Field>
      <CurrentPasswordField
        label="Your password"
        error={form.errorOf("password")}
        {...form.register("password")}
      />
    </FormDialog>
  );
}

function PendingChange({ email, expiresAt }: { email: string; expiresAt: Date }) {
  const hasExpired = expiresAt <= useNow();
  const cancel = useMutation(
    orpc.accounts.emailChange.cancel.mutationOptions(toasts("Your email address stays as it is")),
  );
  return (
    <li className="grid justify-items-end gap-2 px-4 pb-3 *:first:w-full">
      <Notice tone={hasExpired ? "warning" : "info"}>
        {hasExpired
          ? `The link for ${email} has expired, so your address has not changed.`
          : `To switch to ${email}, open the link in that mailbox by ${formatZonedDateTime(expiresAt, viewerZone())}.`}
      </Notice>
      <Button disabled={cancel.isPending} onClick={() => cancel.mutate(undefined)}>
        {hasExpired ? "Dismiss" : "Cancel the change"}
      </Button>
    </li>
  );
}

export function EmailRow() {
  const { email } = useMe();
  const [isChanging, setChanging] = useState(false);
  const query = useQuery(orpc.accounts.emailChange.get.queryOptions());
  return (
    <>
      <IconRow icon={Mail} title="Email" detail={email}>
        <Button aria-label="Change your email address" onClick={() => setChanging(true)}>
          Change
        </Button>
      </IconRow>
      {query.data?.pending && <PendingChange {...query.data.pending} />}
      {isChanging && (
        <ChangeEmailDialog
          canMail={query.data?.canMail ?? true}
          onClose={() => setChanging(false)}
        />
      )}
    </>
  );
}
