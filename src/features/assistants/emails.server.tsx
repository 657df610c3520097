import { MailButton, MailLayout, MailText } from "~/platform/mail/layout.server";
import type { Mail } from "~/platform/mail/outbox.server";

type Letter = Pick<Mail, "subject" | "body">;

// It repeats nothing from the form, so a stranger cannot use it to send her own words to someone.
export function applicationReceivedMail(agencyName: string): Letter {
  const text = "Thank you for applying. A person will read your application and your CV.";
  return {
    subject: `We have your application to ${agencyName}`,
    body: (
      <MailLayout agencyName={agencyName} preview={text} title="We have your application.">
        <MailText>{text}</MailText>
        <MailText>
          If it looks like a fit, we will write to arrange a conversation and a short test task.
        </MailText>
      </MailLayout>
    ),
  };
}

export function applicationDeclinedMail(agencyName: string, name: string): Letter {
  const title = "Thank you for applying.";
  return {
    subject: `Your application to ${agencyName}`,
    body: (
      <MailLayout agencyName={agencyName} preview={title} title={title}>
        <MailText>
          Hello {name}. We have read your application with care, and cannot offer you a place at the
          moment.
        </MailText>
        <MailText>What our clients need changes, and you are welcome to apply again.</MailText>
      </MailLayout>
    ),
  };
}

export function invitationMail(agencyName: string, name: string, url: string): Letter {
  const text = "Choose a password to open your portal, where your training is waiting.";
  return {
    subject: `Welcome to ${agencyName}: choose your password`,
    body: (
      <MailLayout agencyName={agencyName} preview={text} title="We would love to work with you.">
        <MailText>
          Hello {name}. {text}
        </MailText>
        <MailButton href={url}>Choose my password</MailButton>
        <MailText>The link works once, for 7 days. After that, ask us for a new one.</MailText>
      </MailLayout>
    ),
  };
}
