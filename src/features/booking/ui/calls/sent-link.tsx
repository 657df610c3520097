import type { api, Output } from "~/platform/api/client";
import { Notice } from "~/ui/notice";
import { CopyField } from "~/ui/copy-field";

export type SentLinkProps = Output<typeof api.booking.links.send>;

export function SentLink({ link, guestEmail, isMailed }: SentLinkProps) {
  return (
    <>
      <Notice tone={isMailed ? "success" : "warning"}>
        {isMailed
          ? `The link is on its way to ${guestEmail}.`
          : `No email server is connected, so the email is waiting in the outbox. You can send this link to ${guestEmail} yourself.`}
      </Notice>
      <CopyField label="Booking link" value={link} />
    </>
  );
}
