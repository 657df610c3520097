import { MailButton, MailDetail, MailLayout, MailText } from "~/platform/mail/layout.server";
import type { Mail } from "~/platform/mail/outbox.server";
import { helloTo } from "~/platform/mail/plain-name";
import { BOOKING_LINK_DAYS, type CallKind, callMinutes, callNoun, callPurposes } from "../model";

type LinkMail = {
  kind: CallKind;
  isAfterNoShow: boolean;
  guestName: string;
  hostName: string;
  agencyName: string;
  link: string;
};

export function bookingLinkMail(mail: LinkMail): Pick<Mail, "subject" | "body"> {
  const noun = callNoun(mail.kind);
  const opening = mail.isAfterNoShow
    ? `We missed you at your ${noun}. It happens, and ${mail.hostName} would be glad to find another time.`
    : `${mail.hostName} would like to book your ${noun} at a time that works for you.`;
  const title = mail.isAfterNoShow ? "Let’s find another time." : "Pick your time.";
  return {
    subject: `Pick ${mail.isAfterNoShow ? "a new" : "a"} time for your ${noun}`,
    body: (
      <MailLayout agencyName={mail.agencyName} preview={opening} title={title}>
        <MailText>
          {helloTo(mail.guestName)}. {opening}
        </MailText>
        <MailText>
          It takes {callMinutes[mail.kind]} minutes. {callPurposes[mail.kind]}
        </MailText>
        <MailButton href={mail.link}>Pick a time</MailButton>
        <MailDetail>This link is just for you and works for {BOOKING_LINK_DAYS} days.</MailDetail>
      </MailLayout>
    ),
  };
}
