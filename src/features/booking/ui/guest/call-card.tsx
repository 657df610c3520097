import { CalendarPlus, Video } from "lucide-react";
import type { ReactNode } from "react";
import type { api, Output } from "~/platform/api/client";
import { formatFullDate, formatTime, zoneName } from "~/platform/time/format";
import { callPath } from "../../model";

export type GuestCall = Output<typeof api.booking.guestCall.get>["call"];

function calendarLinks({ token, startsAt, endsAt, meetingUrl, calendarEntry }: GuestCall) {
  const compact = (at: Date) => at.toISOString().replace(/[-:]|\.\d+/g, "");
  const location = meetingUrl ?? "";
  const google = new URLSearchParams({
    action: "TEMPLATE",
    text: calendarEntry.summary,
    details: calendarEntry.description,
    dates: `${compact(startsAt)}/${compact(endsAt)}`,
    location,
  });
  const outlook = new URLSearchParams({
    rru: "addevent",
    subject: calendarEntry.summary,
    body: calendarEntry.description,
    startdt: startsAt.toISOString(),
    enddt: endsAt.toISOString(),
    location,
  });
  return {
    Google: `https://calendar.google.com/calendar/render?${google.toString()}`,
    // Outlook shows a "+" as it is, rather than as a space.
    Outlook: `https://outlook.live.com/calendar/0/action/compose?${outlook.toString().replaceAll("+", "%20")}`,
    "Apple or other (.ics)": `${callPath(token)}/calendar.ics`,
  };
}

export function CallCard({ call, children }: { call: GuestCall; children?: ReactNode }) {
  const { startsAt, endsAt, timeZone } = call;
  const isCancelled = call.status === "cancelled";

  return (
    <section
      className="card call-card"
      aria-label="Your call"
      data-cancelled={isCancelled || undefined}
    >
      <p className="label">{isCancelled ? "Canceled" : `Your call with ${call.hostName}`}</p>
      <p className="serif">{formatFullDate(startsAt, timeZone)}</p>
      <p suppressHydrationWarning>
        {`${formatTime(startsAt, timeZone)} to ${formatTime(endsAt, timeZone)}, ${zoneName(timeZone, startsAt)}`}
      </p>
      {call.meetingUrl && (
        <a className="row join" href={call.meetingUrl} rel="noreferrer">
          <Video /> {call.meetingUrl.replace(/^https?:\/\//, "")}
        </a>
      )}
      {call.canChange && (
        <div className="add-to-calendar" role="group" aria-label="Add to calendar">
          <b className="row">
            <CalendarPlus /> Add to calendar
          </b>
          {Object.entries(calendarLinks(call)).map(([name, href]) => (
            <a
              key={name}
              href={href}
              {...(href.startsWith("https:") && { target: "_blank", rel: "noreferrer" })}
            >
              {name}
            </a>
          ))}
        </div>
      )}
      {children}
    </section>
  );
}
