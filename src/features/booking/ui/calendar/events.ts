import type { EventInput } from "@fullcalendar/react";
import type { api, Output } from "~/platform/api/client";
import { type Tone, toneColor } from "~/ui/tone";
import { callKindLabels, callStatusLabels } from "../../model";
import { callTones } from "../calls/call-status";
import { dayAfter, type View } from "./period";

export type CalendarData = Output<typeof api.booking.calendar.get>;

export const dayEntryKinds = {
  follow_up: { label: "Follow-up", tone: "warning" },
  placement: { label: "Placement start", tone: "stage-assessment_completed" },
  renewal: { label: "Renewal or end", tone: "accent" },
  time_off: { label: "Time off", tone: "stage-churned" },
} as const;

/** The agenda and the month mark an entry with a dot, and the rest with a tinted block. */
function colors(tone: Tone, isDot: boolean) {
  return { color: isDot ? toneColor(tone) : `var(--${tone}-tint)`, contrastColor: toneColor(tone) };
}

export function toEvents(data: CalendarData, view: View, namesHosts: boolean): EventInput[] {
  const hasTimeGrid = view === "week" || view === "day";
  const calls = data.calls.map((call) => ({
    id: call.id,
    title: [
      call.status !== "booked" && callStatusLabels[call.status],
      call.guestName,
      callKindLabels[call.kind],
      namesHosts && call.hostName,
    ]
      .filter(Boolean)
      .join(" · "),
    start: call.startsAt,
    end: call.endsAt,
    startEditable: call.status === "booked",
    interactive: true,
    ...colors(callTones[call.status], !hasTimeGrid),
  }));
  const dayEntries = data.dayEntries.map(({ kind, title, startsOn, endsOn, link }) => ({
    title,
    start: startsOn,
    end: dayAfter(endsOn),
    allDay: true,
    url: link,
    ...colors(dayEntryKinds[kind].tone, view === "agenda"),
  }));
  if (!hasTimeGrid) return [...calls, ...dayEntries];

  // Whatever lies outside the group is shaded. A span long past keeps that so in a week without hours.
  const hours = [...data.hours, { start: new Date(0), end: new Date(1) }].map((span) => ({
    ...span,
    groupId: "hours",
    display: "inverse-background",
    className: "outside-hours",
  }));
  const busy = data.busy.map(({ start, end, hostName }) => ({
    start,
    end,
    title: namesHosts ? `${hostName} is busy` : "Busy",
    display: "background",
    className: "busy-time",
  }));
  return [...hours, ...busy, ...calls, ...dayEntries];
}
