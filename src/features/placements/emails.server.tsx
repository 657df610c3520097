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
          Her details, her handbook and her tasks are in your portal from your first day.
        </MailText>
        <MailButton href={news.url}>Open your portal</MailButton>
      </MailLayout>
    ),
  };
}
