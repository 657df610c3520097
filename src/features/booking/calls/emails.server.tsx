import {
  MailButton,
  MailCard,
  MailDetail,
  MailFigure,
  MailLayout,
  MailLink,
  MailText,
} from "~/platform/mail/layout.server";
import { formatFullDate, formatTime, zoneName } from "~/platform/time/format";
import type { Host } from "../availability/hosts.server";
import type { Call } from "./invitation.server";

export type CallChange = "booked" | "moved" | "cancelled";

type CallMailProps = {
  change: CallChange;
  call: Call;
  host: Host;
  agencyName: string;
  /** Where the button leads. */
  link: string;
};

function CallCard({ change, call, host, timeZone }: CallMailProps & { timeZone: string }) {
  const label = { booked: "When", moved: "The new time", cancelled: "Cancelled" }[change];
  return (
    <MailCard label={label}>
      <MailFigure>{formatFullDate(call.startsAt, timeZone)}</MailFigure>
      <MailDetail>
        {formatTime(call.startsAt, timeZone)} to {formatTime(call.endsAt, timeZone)},{" "}
        {zoneName(timeZone, call.startsAt)}
      </MailDetail>
      {change !== "cancelled" && host.meetingUrl && (
        <MailDetail>
          Join at <MailLink href={host.meetingUrl}>{host.meetingUrl}</MailLink>
        </MailDetail>
      )}
    </MailCard>
  );
}

export function GuestCallMail(props: CallMailProps) {
  const { change, call, host, agencyName, link } = props;
  const opening = {
    booked: `Your free assessment with ${host.name} is in the calendar.`,
    moved: `Your assessment with ${host.name} has a new time.`,
    cancelled: "Your assessment is cancelled, and there is nothing more that you need to do.",
  }[change];
  const title = {
    booked: "You’re booked.",
    moved: "Your call has moved.",
    cancelled: "Your call is cancelled.",
  }[change];

  return (
    <MailLayout agencyName={agencyName} preview={opening} title={title}>
      <MailText>
        Hello {call.guestName}. {opening}
      </MailText>
      <CallCard {...props} timeZone={call.guestTimeZone} />
      {change === "cancelled" ? (
        <MailButton href={link}>Book another time</MailButton>
      ) : (
        <>
          <MailText>
            We will talk through your goals, your bottlenecks and the person who would suit you.
            There is nothing to prepare and nothing to pay.{" "}
            {!host.meetingUrl && "We will tell you how to join before the call. "}
            The attached invitation puts it in your calendar.
          </MailText>
          <MailButton href={link}>Move or cancel your call</MailButton>
          <MailDetail>That link is yours alone, so please don’t forward this email.</MailDetail>
        </>
      )}
    </MailLayout>
  );
}

export function HostCallMail(props: CallMailProps) {
  const { change, call, host, agencyName, link } = props;
  const title = `${call.guestName} ${change} her assessment`;
  return (
    <MailLayout agencyName={agencyName} preview={title} title={title}>
      <CallCard {...props} timeZone={host.timeZone} />
      <MailText>
        Her time zone is {zoneName(call.guestTimeZone, call.startsAt)}. Replying to this email
        writes to her, at {call.guestEmail}.
      </MailText>
      <MailButton href={link}>Read her answers</MailButton>
    </MailLayout>
  );
}
