import { MailButton, MailLayout, MailText } from "~/platform/mail/layout.server";
import type { Mail } from "~/platform/mail/outbox.server";
import { helloTo } from "~/platform/mail/plain-name";

type Request = { firstName: string; agencyName: string; bookingLink: string };

/** For a founder who sent the form without a time. */
export function requestReceivedMail(request: Request): Pick<Mail, "subject" | "body"> {
  const promise = "A real person will email you within 48 hours to find a time that works for you.";
  return {
    subject: "We received your assessment request",
    body: (
      <MailLayout
        agencyName={request.agencyName}
        preview={promise}
        title="We received your request."
      >
        <MailText>
          {helloTo(request.firstName)}. {promise}
        </MailText>
        <MailText>
          To speed things up, reply with a few times that are good for you. The call is free, takes
          30 minutes and comes with no sales pressure.
        </MailText>
        <MailButton href={request.bookingLink}>See available times</MailButton>
      </MailLayout>
    ),
  };
}
