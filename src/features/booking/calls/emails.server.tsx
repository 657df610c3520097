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
import { changeVerbs, callNoun, callPurposes } from "../model";
import type { Call } from "./invitation.server";

export type CallChange = "booked" | "moved" | "cancelled";

type CallMailProps = {
  change: CallChange | "reminder";
  call: Call;
  host: Host;
  agencyName: string;
  /** Where the button leads. */
  link: string;
};

function CallCard({ change, call, host, timeZone }: CallMailProps & { timeZone: string }) {
  const label = { booked: "When", moved: "New time", cancelled: "Canceled", reminder: "When" }[
    change
  ];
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
  const noun = callNoun(call.kind);
  const isAssessment = call.kind === "assessment";
  const opening = {
    booked: `Your ${isAssessment ? "free " : ""}${noun} with ${host.name} is confirmed.`,
    moved: `Your ${noun} with ${host.name} has a new time.`,
    cancelled: `Your ${noun} has been canceled. You don’t need to do anything else.`,
    reminder: `Your ${noun} with ${host.name} is coming up.`,
  }[change];
  const title = {
    booked: "You’re booked.",
    moved: "Your call has moved.",
    cancelled: "Your call is canceled.",
    reminder: "See you soon.",
  }[change];

  return (
    <MailLayout agencyName={agencyName} preview={opening} title={title}>
      <MailText>
        Hello {call.guestName}. {opening}
      </MailText>
      <CallCard {...props} timeZone={call.guestTimeZone} />
      {change === "cancelled" ? (
        isAssessment ? (
          <MailButton href={link}>Book another time</MailButton>
        ) : (
          <MailText>If you would like another time, just reply to this email.</MailText>
        )
      ) : (
        <>
          <MailText>
            {callPurposes[call.kind]}{" "}
            {!host.meetingUrl && "We will tell you how to join before the call. "}
            {change !== "reminder" &&
              "Open the attached invitation to add the call to your calendar."}
          </MailText>
          <MailButton href={link}>Move or cancel your call</MailButton>
          <MailDetail>This link is just for you, so please don’t forward this email.</MailDetail>
        </>
      )}
    </MailLayout>
  );
}

export function HostCallMail(props: CallMailProps & { change: CallChange; adminName?: string }) {
  const { change, call, host, agencyName, link, adminName } = props;
  const title = adminName
    ? `${adminName} ${changeVerbs[change]} the ${callNoun(call.kind)} with ${call.guestName}`
    : `${call.guestName} ${changeVerbs[change]} their ${callNoun(call.kind)}`;
  return (
    <MailLayout agencyName={agencyName} preview={title} title={title}>
      <CallCard {...props} timeZone={host.timeZone} />
      <MailText>
        {call.guestName}’s time zone is {zoneName(call.guestTimeZone, call.startsAt)}. Replies to
        this email go to {call.guestEmail}.
      </MailText>
      <MailButton href={link}>{call.assessmentId ? "View assessment" : "View client"}</MailButton>
    </MailLayout>
  );
}
