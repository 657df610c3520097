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

export type CallChange = "booked" | "moved" | "rehosted" | "relinked" | "resent" | "cancelled";

type CallMailProps = {
  change: CallChange | "reminder";
  call: Call;
  host: Host;
  agencyName: string;
  /** Where the button leads. */
  link: string;
};

function CallCard({
  change,
  call,
  host,
  timeZone,
}: Omit<CallMailProps, "link"> & { timeZone: string }) {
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

type GuestMailProps = CallMailProps & {
  /** The other assessments that are booked under the guest's address. */
  others?: { startsAt: Date; link: string }[];
};

export function GuestCallMail(props: GuestMailProps) {
  const { change, call, host, agencyName, link, others = [] } = props;
  const noun = callNoun(call.kind);
  const isAssessment = call.kind === "assessment";
  const opening = {
    booked: `Your ${isAssessment ? "free " : ""}${noun} with ${host.name} is confirmed.`,
    moved: `Your ${noun} with ${host.name} has a new time.`,
    rehosted: `Your ${noun} is now with ${host.name}. The time is the same, and any earlier meeting link no longer applies.`,
    relinked: host.meetingUrl
      ? `Your ${noun} with ${host.name} has a new meeting link. The time is the same.`
      : `The meeting link for your ${noun} with ${host.name} no longer applies. The time is the same.`,
    resent: `Here is the invitation to your ${noun} with ${host.name}.`,
    cancelled: `Your ${noun} has been canceled. You don’t need to do anything else.`,
    reminder: `Your ${noun} with ${host.name} is coming up.`,
  }[change];
  const title = {
    booked: "You’re booked.",
    moved: "Your call has moved.",
    rehosted: "Your call has a new host.",
    relinked: "How to join has changed.",
    resent: "You’re booked.",
    cancelled: "Your call is canceled.",
    reminder: "See you soon.",
  }[change];

  return (
    <MailLayout agencyName={agencyName} preview={opening} title={title}>
      <MailText>
        {helloTo(call.guestName)}. {opening}
      </MailText>
      <CallCard {...props} timeZone={call.guestTimeZone} />
      {others.map((other) => (
        <MailText key={other.link}>
          You {change === "cancelled" ? "still" : "also"} have an assessment on{" "}
          {formatZonedDateTime(other.startsAt, call.guestTimeZone)}.{" "}
          {change !== "cancelled" && "One is all you need. "}
          <MailLink href={other.link}>Move or cancel that call</MailLink>
        </MailText>
      ))}
      {change === "cancelled" ? (
        isAssessment ? (
          others.length === 0 && <MailButton href={link}>Book another time</MailButton>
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
  if (change === "relinked" || change === "resent") {
    return `The invitation to the ${noun} with ${call.guestName} is updated`;
  }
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

type CandidateMailProps = Omit<CallMailProps, "link"> & { title: string; timeZone: string };

/** It holds neither the client's address nor the client's private link. */
export function CandidateCallMail({ title, ...props }: CandidateMailProps) {
  const { change, host, agencyName } = props;
  return (
    <MailLayout agencyName={agencyName} preview={title} title={title}>
      <CallCard {...props} />
      <MailText>
        {change === "cancelled"
          ? "You no longer need to join. The attachment removes the call from your calendar."
          : `${host.name} is the host. If you cannot make it, reply to this email.`}{" "}
        {change !== "cancelled" &&
          !host.meetingUrl &&
          "We will tell you how to join before the call."}
      </MailText>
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
