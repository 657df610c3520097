import { useState } from "react";
import { api, type Output } from "~/platform/api/client";
import { countOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Checkbox } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { toasts } from "~/ui/toasts";

function ResumeDialog({ oldMail, onClose }: { oldMail: number; onClose: () => void }) {
  const form = useApiForm({
    values: { sendsOldMail: true },
    submit: (choice) => api.backups.resume(choice),
    onSaved: toasts("Email and billing resumed", onClose).onSuccess,
  });
  return (
    <FormDialog
      title="Resume email and billing?"
      description="Alongside has no record of anything that happened after the backup was made. Check these first."
      onClose={onClose}
      form={form}
      label="Resume email and billing"
      busyLabel="Resuming…"
      cancelLabel="Not yet"
    >
      <ul className="grid list-disc gap-2 pl-5 text-ink-soft">
        <li>
          No other copy of Alongside is still running. Otherwise, clients would get email from both.
        </li>
        <li>Pauses, endings and plan changes made since then have been entered again.</li>
        <li>
          You have compared Billing with your bank. An invoice sent since then may be sent again.
          Stripe payments since then will appear in your queue, and are not charged again.
        </li>
      </ul>
      {oldMail > 0 && (
        <div>
          <Checkbox
            label={`Also send the ${countOf(oldMail, "email that was", "emails that were")} waiting in the backup`}
            {...form.register("sendsOldMail")}
          />
          <small>
            Uncheck this if the old server kept sending email. Newer email is sent either way.
          </small>
        </div>
      )}
    </FormDialog>
  );
}

type Pause = NonNullable<Output<typeof api.backups.getPause>>;

export function PausedNotice({ pause, mayResume }: { pause: Pause; mayResume: boolean }) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Notice tone="warning">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <p className="flex-1 basis-64">
          <b>Email and billing are paused.</b> Your agency was restored from the backup of{" "}
          <LocalDateTime at={pause.backupMadeAt} /> ({viewerZoneName(pause.backupMadeAt)}). Sign-in
          links and staff invitations that are requested now are still sent.
          {!mayResume && " An admin with full access can resume the rest."}
        </p>
        {mayResume && (
          <Button className="text-ink md:-my-1.5" onClick={() => setIsAsking(true)}>
            Review and resume
          </Button>
        )}
      </div>
      {isAsking && <ResumeDialog oldMail={pause.oldMail} onClose={() => setIsAsking(false)} />}
    </Notice>
  );
}
