import {
  MailButton,
  MailCard,
  MailDetail,
  MailFigure,
  MailLayout,
  MailLink,
  MailText,
} from "~/platform/mail/layout.server";
import { helloTo } from "~/platform/mail/plain-name";
import { formatFullDate, formatTime, formatZonedDateTime, zoneName } from "~/platform/time/format";
import type { Host } from "../availability/hosts.server";
import { changeVerbs, callNoun, callPurposes } from "../model";
import type { Call } from "./invitation.server";

export type CallChange = "booked" | "moved" | "rehosted" | "cancelled";

type CallMailProps = {
  change: CallChange | "reminder";
  call: Call;
  host: Host;
  agencyName: string;
  /** Where the button leads. */
  link: string;
};

function CallCard({ change, call, host, timeZone }: CallMailProps & { timeZone: string }) {
  const label = change === "moved" ? "New time" : change === "cancelled" ? "Canceled" : "When";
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
    rehosted: `Your ${noun} is now with ${host.name}. The time is the same, and any earlier meeting link no longer applies.`,
    cancelled: `Your ${noun} has been canceled. You don’t need to do anything else.`,
    reminder: `Your ${noun} with ${host.name} is coming up.`,
  }[change];
  const title = {
    booked: "You’re booked.",
    moved: "Your call has moved.",
    rehosted: "Your call has a new host.",
    cancelled: "Your call is canceled.",
    reminder: "See you soon.",
  }[change];

  return (
    <MailLayout agencyName={agencyName} preview={opening} title={title}>
      <MailText>
        {helloTo(call.guestName)}. {opening}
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

type HostMailProps = CallMailProps & { change: CallChange; adminName?: string };

function hostMailTitle({ change, call, adminName }: HostMailProps) {
  const noun = callNoun(call.kind);
  if (change === "rehosted") return `You now host the ${noun} with ${call.guestName}`;
  return adminName
    ? `${adminName} ${changeVerbs[change]} the ${noun} with ${call.guestName}`
    : `${call.guestName} ${changeVerbs[change]} their ${noun}`;
}

export function HostCallMail(props: HostMailProps) {
  const { call, host, agencyName, link } = props;
  const title = hostMailTitle(props);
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

type FormerHostMailProps = {
  call: Call;
  timeZone: string;
  newHostName: string;
  agencyName: string;
};

/** It links to nothing, because its reader may no longer be allowed to see the client. */
export function FormerHostMail({ call, timeZone, newHostName, agencyName }: FormerHostMailProps) {
  const title = `${newHostName} now hosts the ${callNoun(call.kind)} with ${call.guestName}`;
  return (
    <MailLayout agencyName={agencyName} preview={title} title={title}>
      <MailText>
        You no longer need to join on {formatZonedDateTime(call.startsAt, timeZone)}. The attachment
        removes the call from your calendar.
      </MailText>
    </MailLayout>
  );
}
