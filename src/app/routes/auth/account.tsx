import { DetailsPanel } from "~/features/accounts/ui/account/details-panel";
import { IdentitiesPanel } from "~/features/accounts/ui/account/identities-panel";
import { SessionsPanel } from "~/features/accounts/ui/account/sessions-panel";
import { TwoStepPanel } from "~/features/accounts/ui/two-step/two-step-panel";
import { MailChoicesPanel } from "~/features/notifications/ui/mail-choices/mail-choices-panel";
import { UnreadMailPanel } from "~/features/workspace/ui/unread-mail/unread-mail-panel";
import { Page } from "~/ui/page";

export default function AccountRoute() {
  return (
    <Page title="Your account" subtitle="How you sign in and which emails you get.">
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <DetailsPanel />
          <TwoStepPanel />
          <IdentitiesPanel />
          <SessionsPanel />
        </div>
        <div className="grid grid-cols-1 gap-4">
          <UnreadMailPanel />
          <MailChoicesPanel />
        </div>
      </div>
    </Page>
  );
}
