import type { ComponentProps } from "react";
import type { api, Output } from "~/platform/api/client";
import { countOf, listOf } from "~/platform/text-rules";
import { formatZonedDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Field, Options, Select } from "~/ui/field";
import { Notice } from "~/ui/notice";

type Duties = Output<typeof api.team.describeDuties>;
type Successor = Duties["successors"][number];

function listWork(duties: Duties, clashes: Successor["clashes"]): string[] {
  const { upcomingCalls, callsAwaitingOutcome, bookingLinks, openFollowUps, clients } = duties;
  const moving = (total: number, noun: string, isOver: boolean) => {
    const staying = clashes.filter((clash) => clash.isOver === isOver).length;
    return `${staying > 0 ? `${total - staying} of ` : ""}${countOf(total, noun)}`;
  };
  return [
    upcomingCalls > 0 &&
      `${moving(upcomingCalls, "upcoming call", false)}, with updated invitations`,
    callsAwaitingOutcome > 0 && `${moving(callsAwaitingOutcome, "call", true)} awaiting an outcome`,
    bookingLinks > 0 && countOf(bookingLinks, "open booking link"),
    openFollowUps > 0 && countOf(openFollowUps, "open follow-up"),
    clients > 0 && `Responsibility for ${countOf(clients, "client")}`,
    duties.isOnlyHost && "The hours that guests can book, because no one else has set any",
  ].filter((line) => line !== false);
}

type HandOverProps = ComponentProps<"select"> & {
  personName: string;
  duties: Duties;
  successor: Successor;
  error?: string;
};

/** Asks who takes over, and says what moves to that admin and what cannot. */
export function HandOver({ personName, duties, successor, error, ...select }: HandOverProps) {
  const { name, clashes, hasMeetingLink } = successor;
  const work = listWork(duties, clashes);
  const upcomingClashes = clashes.filter(({ isOver }) => !isOver).length;
  if (work.length === 0) {
    return (
      <p className="text-ink-muted">
        {personName} has no calls, booking links, follow-ups or clients to hand over.
      </p>
    );
  }
  return (
    <>
      <Field label="Who takes over" error={error}>
        <Select value={successor.id} {...select}>
          <Options
            labels={Object.fromEntries(duties.successors.map((one) => [one.id, one.name]))}
          />
        </Select>
      </Field>
      <ul aria-label="What is handed over" className="grid list-disc gap-1 pl-5">
        {work.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {clashes.length > 0 && (
        <Notice tone="warning">
          {name} already has a call at the same time as:
          <ul className="my-1 list-disc pl-5">
            {clashes.map(({ id, guestName, startsAt }) => (
              <li key={id}>
                {guestName}, {formatZonedDateTime(startsAt, viewerZone())}
              </li>
            ))}
          </ul>
          {clashes.length === 1 ? "That call stays" : "Those calls stay"} booked, and no email is
          sent. {name} gets a follow-up to{" "}
          {upcomingClashes > 0 ? "choose another host or time" : "record the outcome"}.
        </Notice>
      )}
      {!hasMeetingLink && duties.upcomingCalls > upcomingClashes && (
        <Notice tone="info">
          {name} has no meeting link, so guests are told that you’ll let them know how to join.
        </Notice>
      )}
    </>
  );
}

type LostAccessProps = { personName: string; duties: Duties; staysAdmin: boolean };

/** What the person made for others, and what becomes of it. */
export function LostAccess({
  personName,
  duties: { apiKeys, invitedNames },
  staysAdmin,
}: LostAccessProps) {
  const fateOfKeys = staysAdmin
    ? "will have the new access level too"
    : "will stop working permanently";
  return (
    <>
      {apiKeys > 0 && (
        <Notice tone="warning">
          {countOf(apiKeys, "API key")} created by {personName} {fateOfKeys}.
        </Notice>
      )}
      {invitedNames.length > 0 && (
        <Notice tone="warning">
          {personName} could still use the invitation links for {listOf(invitedNames)}, so those
          will expire now. Send new invitations from this page.
        </Notice>
      )}
    </>
  );
}
