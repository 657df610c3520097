import { MailButton, MailLayout, MailText } from "~/platform/mail/layout.server";

export function confirmationMail(agencyName: string, url: string) {
  const text = `You asked to sign in to ${agencyName} with this email address.`;
  return {
    subject: `Confirm your new email address for ${agencyName}`,
    body: (
      <MailLayout agencyName={agencyName} preview={text} title="Confirm your new address.">
        <MailText>{text}</MailText>
        <MailButton href={url}>Confirm this address</MailButton>
        <MailText>
          This link works once and expires in 24 hours. If you didn’t request it, ignore this email.
          Nothing will change.
        </MailText>
      </MailLayout>
    ),
  };
}

type Change = { agencyName: string; email: string };

/** A password reset would now go to the new address, so this mail does not offer one. */
export function changedMail({ agencyName, email }: Change) {
  const text = `Your ${agencyName} account now signs in with ${email}, and its emails go there.`;
  return {
    subject: "Your email address was changed",
    body: (
      <MailLayout agencyName={agencyName} preview={text} title="Your email address was changed.">
        <MailText>{text}</MailText>
        <MailText>
          If you expected this, you don’t need to do anything. If not, tell an admin now, so that
          they can deactivate the account.
        </MailText>
      </MailLayout>
    ),
  };
}
