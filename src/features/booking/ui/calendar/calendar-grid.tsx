import FullCalendar, { type CalendarOptions } from "@fullcalendar/react";
import dayGrid from "@fullcalendar/react/daygrid";
import interaction from "@fullcalendar/react/interaction";
import list from "@fullcalendar/react/list";
import classicTheme from "@fullcalendar/react/themes/classic";
import timeGrid from "@fullcalendar/react/timegrid";
import { useMemo } from "react";
import { useNavigate } from "react-router";
import { EmptyState } from "~/ui/states";
import type { CallSummary } from "../calls/call-status";
import { type LocalStart, toLocalStart } from "../calls/time-fields";
import "./calendar.css";
import { type CalendarData, toEvents } from "./events";
import { AGENDA_DAYS, type View } from "./period";

const viewNames = {
  month: "dayGridMonth",
  week: "timeGridWeek",
  day: "timeGridDay",
  agenda: "agenda",
};

const dayLabelClass = ({ isToday }: { isToday: boolean }) => (isToday ? "quiet today" : "quiet");

const fixedOptions: CalendarOptions = {
  plugins: [classicTheme, dayGrid, timeGrid, list, interaction],
  headerToolbar: false,
  borderless: true,
  firstDay: 1,
  nowIndicator: true,
  scrollTime: "07:45",
  slotMinHeight: 28,
  allDayText: "All day",
  eventTimeFormat: { hour: "numeric", minute: "2-digit", meridiem: "short" },
  // A call always has a time, so it cannot be dropped among the whole days.
  eventAllow: ({ allDay }) => !allDay,
  eventDidMount: ({ el, event }) => event.title && el.setAttribute("title", event.title),
  listItemEventClass: "target",
  rowEventClass: "target",
  rowMoreLinkClass: "target",
  dayLaneClass: "day-lane",
  blockEventClass: "entry-block",
  eventTitleClass: "entry-title",
  dayHeaderInnerClass: dayLabelClass,
  dayCellTopInnerClass: dayLabelClass,
  slotHeaderInnerClass: "quiet",
  allDayHeaderInnerClass: "quiet",
  views: {
    dayGridMonth: { dayMaxEvents: true, fixedWeekCount: false },
    timeGrid: { dayMaxEvents: 3, displayEventTime: false },
    agenda: {
      type: "list",
      duration: { days: AGENDA_DAYS },
      displayEventEnd: false,
      eventTimeFormat: { hour: "numeric", minute: "2-digit" },
      listDayFormat: { weekday: "long" },
      listDayAltFormat: { month: "short", day: "numeric" },
      listItemEventClass: "agenda-row",
      listItemEventTimeClass: "quiet agenda-time",
      listItemEventTitleClass: "agenda-title",
    },
  },
};

type CalendarGridProps = {
  view: View;
  date: string;
  data: CalendarData | undefined;
  namesHosts: boolean;
  onPick: (start: LocalStart) => void;
  onOpen: (callId: string) => void;
  onDrop: (call: CallSummary, to: Date) => void;
};

export function CalendarGrid({
  view,
  date,
  data,
  namesHosts,
  onPick,
  onOpen,
  onDrop,
}: CalendarGridProps) {
  const navigate = useNavigate();
  const events = useMemo(
    () => (data ? toEvents(data, view, namesHosts) : []),
    [data, view, namesHosts],
  );

  return (
    <div className="calendar isolate overflow-hidden border-y" aria-busy={!data}>
      <FullCalendar
        {...fixedOptions}
        key={`${view} ${date}`}
        initialView={viewNames[view]}
        initialDate={date}
        height={
          view === "agenda" ? "auto" : `max(${view === "month" ? 46 : 34}rem, 100dvh - 17.5rem)`
        }
        events={events}
        noEventsContent={() =>
          data ? (
            <EmptyState
              title="Nothing in these two weeks"
              hint="Schedule a call, or share your booking page."
            />
          ) : (
            "Loading the calendar…"
          )
        }
        dateClick={({ date, allDay }) =>
          onPick({ ...toLocalStart(date), ...(allDay && { time: "" }) })
        }
        eventClick={({ el, event, jsEvent }) => {
          jsEvent.preventDefault();
          // The focus comes back here when the panel closes.
          el.focus();
          if (event.url) void navigate(event.url);
          else if (event.id) onOpen(event.id);
        }}
        eventDrop={({ event: { id, start }, revert }) => {
          const call = data?.calls.find((call) => call.id === id);
          revert();
          if (call && start) onDrop(call, start);
        }}
      />
    </div>
  );
}
