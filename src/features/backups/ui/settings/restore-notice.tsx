import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Checkbox } from "~/ui/field";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { toasts } from "~/ui/toasts";

function ResumeDialog({ oldMail, onClose }: { oldMail: number; onClose: () => void }) {
  const [sendsOldMail, setSendsOldMail] = useState(true);
  const resume = useMutation(
    orpc.backups.resume.mutationOptions(toasts("Mail and billing are running again", onClose)),
  );
  return (
    <Dialog
      title="Resume mail and billing?"
      description="Alongside knows nothing of what happened after the backup was made. Check these first."
      onClose={onClose}
    >
      <ul className="grid list-disc gap-2 pl-5 text-ink-soft">
        <li>No other copy of your agency is still running, or clients would hear from both.</li>
        <li>Pauses, endings and plan changes made since then have been entered again.</li>
        <li>
          You have compared Billing with Stripe and your bank. An invoice sent since then may be
          sent again.
        </li>
      </ul>
      {oldMail > 0 && (
        <div>
          <Checkbox
            label={`Also send the ${countOf(oldMail, "email that was", "emails that were")} waiting in the backup`}
            checked={sendsOldMail}
            onChange={(event) => setSendsOldMail(event.target.checked)}
          />
          <small>
            Untick this if the old server went on sending. Newer mail is sent either way.
          </small>
        </div>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>Not yet</Button>
        <Button
          variant="primary"
          disabled={resume.isPending}
          onClick={() => resume.mutate({ sendsOldMail })}
        >
          Resume mail and billing
        </Button>
      </div>
    </Dialog>
  );
}

/** Tells the owner, on every page, that a restore is holding mail and billing. */
export function RestoreNotice() {
  const { data: pause } = useQuery(orpc.backups.getPause.queryOptions());
  const [isAsking, setIsAsking] = useState(false);
  if (!pause) return null;

  return (
    <Notice tone="warning">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <p className="flex-1 basis-64">
          <b>Mail and billing are paused.</b> Your agency was restored from the backup of{" "}
          <LocalDateTime at={pause.backupMadeAt} /> ({viewerZoneName(pause.backupMadeAt)}).
        </p>
        <Button className="text-ink md:-my-1.5" onClick={() => setIsAsking(true)}>
          Review and resume
        </Button>
      </div>
      {isAsking && <ResumeDialog oldMail={pause.oldMail} onClose={() => setIsAsking(false)} />}
    </Notice>
  );
}
