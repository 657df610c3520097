import { MailButton, MailLayout, MailText } from "~/platform/mail/layout.server";
import type { Mail } from "~/platform/mail/outbox.server";

type NewClient = { agencyName: string; summary: string; url: string };

export function newClientMail(news: NewClient): Pick<Mail, "subject" | "body"> {
  return {
    subject: "You have a new client",
    body: (
      <MailLayout agencyName={news.agencyName} preview={news.summary} title="Meet your new client.">
        <MailText>{news.summary}</MailText>
        <MailText>
          Starting on your first day, you can see the client’s details, handbook and tasks in the VA
          Portal.
        </MailText>
        <MailButton href={news.url}>Open the VA Portal</MailButton>
      </MailLayout>
    ),
  };
}
