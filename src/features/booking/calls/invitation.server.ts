import ical, {
  ICalAttendeeRole,
  ICalAttendeeStatus,
  ICalCalendarMethod,
  ICalEventStatus,
} from "ical-generator";
import type { Host } from "../availability/hosts.server";
import type { calls } from "../tables.server";

export type Call = typeof calls.$inferSelect;

type Invitation = {
  /** PUBLISH is a plain file to add to a calendar; the other two are sent by mail. */
  method: "REQUEST" | "CANCEL" | "PUBLISH";
  call: Call;
  host: Host;
  agencyName: string;
  summary: string;
  description: string;
  now: Date;
  /** For a cancellation that removes the host, while the call goes on with another. */
  isForHostAlone?: boolean;
};

/** One for the call's whole life, in every invitation and in the host's subscription. */
export const callUid = (callId: string) => `${callId}@alongside`;

export const PRODUCT_ID = { company: "Alongside", product: "Calls", language: "EN" };

// A name stands in a quoted parameter, where the format has no way to escape these.
const asParameter = (name: string) => name.replace(/["\\^]/g, "'");

export function writeInvitation({
  method,
  call,
  host,
  agencyName,
  now,
  isForHostAlone,
  ...words
}: Invitation) {
  const people = [
    ...(isForHostAlone ? [] : [{ name: call.guestName, email: call.guestEmail }]),
    ...(host.email ? [{ name: host.name, email: host.email }] : []),
  ];
  const calendar = ical({
    method: ICalCalendarMethod[method],
    prodId: PRODUCT_ID,
  });
  calendar.createEvent({
    id: callUid(call.id),
    sequence: call.sequence,
    stamp: now,
    start: call.startsAt,
    end: call.endsAt,
    ...words,
    location: host.meetingUrl,
    status: method === "CANCEL" ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // The agency invites both: a calendar will not add an invitation that its own user organizes.
    organizer: { name: asParameter(agencyName), email: call.organizerEmail },
    attendees: (method === "PUBLISH" ? [] : people).map(({ name, email }) => ({
      name: asParameter(name) || undefined,
      email,
      role: ICalAttendeeRole.REQ,
      status: ICalAttendeeStatus.NEEDSACTION,
      rsvp: true,
    })),
  });
  return `${calendar.toString()}\r\n`;
}
