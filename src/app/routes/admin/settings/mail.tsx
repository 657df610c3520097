import { MailServerPanel } from "~/features/settings/ui/mail/mail-server-panel";
import { OutboxPanel } from "~/features/settings/ui/mail/outbox-panel";

export default function MailSettingsRoute() {
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[400px_minmax(0,1fr)]">
      <MailServerPanel />
      <OutboxPanel />
    </div>
  );
}
