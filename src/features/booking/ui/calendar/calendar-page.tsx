import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CalendarPlus, ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { MINUTE_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Dot } from "~/ui/badge";
import { Button, buttonClass, IconButton } from "~/ui/button";
import { Options, Select } from "~/ui/field";
import { useNow } from "~/ui/hooks/use-now";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { viewerZoneName } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Page } from "~/ui/page";
import { Panel } from "~/ui/panel";
import { ErrorState } from "~/ui/states";
import { HOURS_PATH } from "../../model";
import { CallDialog } from "../calls/call-dialog";
import { type CallSummary, callTones } from "../calls/call-status";
import { MoveDialog } from "../calls/move-dialog";
import { ScheduleDialog } from "../calls/schedule-dialog";
import type { LocalStart } from "../calls/time-fields";
import { CalendarGrid } from "./calendar-grid";
import { dayEntryKinds } from "./events";
import { periodOf, validDate, type View, views } from "./period";

const viewLabels: Record<View, string> = {
  month: "Month",
  week: "Week",
  day: "Day",
  agenda: "Agenda",
};

const legend = [
  { label: "Booked", tone: callTones.booked },
  { label: "Held", tone: callTones.held },
  { label: "No-show", tone: callTones.no_show },
  ...Object.values(dayEntryKinds),
];

function Legend({ view }: { view: View }) {
  return (
    <ul
      aria-label="Legend"
      className="flex flex-wrap gap-x-4 gap-y-1 px-4 py-2.5 text-sm text-ink-muted *:flex *:items-center *:gap-1.5"
    >
      {legend.map(({ label, tone }) => (
        <li key={label}>
          <Dot tone={tone} /> {label}
        </li>
      ))}
      {(view === "week" || view === "day") && (
        <>
          <li>
            <i className="busy-swatch size-3 border" /> Busy elsewhere
          </li>
          <li>
            <i className="size-3 border bg-sunken" /> Outside hours
          </li>
        </>
      )}
    </ul>
  );
}

function ViewSwitch({ view, onChange }: { view: View; onChange: (view: View) => void }) {
  return (
    <div
      role="group"
      aria-label="View"
      className="flex rounded-md bg-neutral-tint p-0.5 max-md:w-full"
    >
      {views.map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === view}
          className={clsx(
            "h-7 flex-1 rounded-sm px-3 text-sm font-semibold max-md:h-11",
            each === view ? "bg-ink text-on-ink" : "text-ink-soft",
          )}
          onClick={() => onChange(each)}
        >
          {viewLabels[each]}
        </button>
      ))}
    </div>
  );
}

function FeedWarning() {
  const { data: feeds } = useQuery(orpc.booking.feeds.listMine.queryOptions());
  const failing = feeds?.find((feed) => feed.problem);
  if (!failing) return null;
  return (
    <Notice tone="warning">
      We can’t sync your calendar at {failing.provider}, so your busy times may be out of date.{" "}
      <Link to={HOURS_PATH}>See why</Link>
    </Notice>
  );
}

export function CalendarPage() {
  const [chosenView, setView] = useUrlParam("view", views);
  const [chosenDate, setDate] = useUrlParam("date");
  const [hostId, setHostId] = useUrlParam("host");
  const [openId, setOpenId] = useUrlParam("call");
  const [isPhone] = useState(() => !matchMedia("(min-width: 48rem)").matches);
  const [scheduling, setScheduling] = useState<{ start?: LocalStart } | null>(null);
  const [moving, setMoving] = useState<{ call: CallSummary; to: Date } | null>(null);

  const today = dateIn(useNow(), viewerZone());
  const view = chosenView ?? (isPhone ? "agenda" : "week");
  const date = validDate(chosenDate) ?? today;
  const { title, from, to, previous, next } = periodOf(view, date, viewerZone());
  const { data: hosts = [] } = useQuery(orpc.booking.calls.listHosts.queryOptions());
  const query = useQuery(
    orpc.booking.calendar.get.queryOptions({
      input: { from, to, hostId },
      refetchInterval: MINUTE_MS,
    }),
  );

  return (
    <Page
      title="Calendar"
      subtitle={`Times are in ${viewerZoneName(from)}.`}
      actions={
        <>
          <Link to={HOURS_PATH} className={buttonClass()}>
            Hours and calendars
          </Link>
          <Button variant="primary" onClick={() => setScheduling({})}>
            <CalendarPlus /> Schedule Call
          </Button>
        </>
      }
    >
      <FeedWarning />
      {query.data?.isCutShort && (
        <Notice tone="info">
          Some all-day entries are not shown. Choose a shorter view to see them all.
        </Notice>
      )}
      <Panel>
        <div className="flex flex-wrap items-center gap-2 px-4 py-3">
          <div className="mr-auto flex items-center gap-1 max-md:w-full">
            <Button onClick={() => setDate(null)}>Today</Button>
            <IconButton label="Previous" onClick={() => setDate(previous)}>
              <ChevronLeft />
            </IconButton>
            <IconButton label="Next" onClick={() => setDate(next)}>
              <ChevronRight />
            </IconButton>
            <h2 aria-live="polite" className="text-md font-semibold">
              {title}
            </h2>
          </div>
          <Select
            aria-label="Host"
            className="max-md:w-full md:max-w-48"
            value={hostId ?? ""}
            onChange={(event) => setHostId(event.target.value)}
          >
            <Options
              labels={{
                "": "All hosts",
                ...Object.fromEntries(hosts.map(({ id, name }) => [id, name])),
              }}
            />
          </Select>
          <ViewSwitch view={view} onChange={setView} />
        </div>
        {query.isLoadingError ? (
          <ErrorState title="We couldn’t load the calendar" onRetry={query.refetch} />
        ) : (
          <CalendarGrid
            view={view}
            date={date}
            data={query.data}
            namesHosts={hosts.length > 1 && !hostId}
            onPick={(start) => setScheduling({ start })}
            onOpen={setOpenId}
            onDrop={(call, to) => setMoving({ call, to })}
          />
        )}
        <Legend view={view} />
      </Panel>
      {scheduling && (
        <ScheduleDialog {...scheduling} hostId={hostId} onClose={() => setScheduling(null)} />
      )}
      {moving && <MoveDialog {...moving} onClose={() => setMoving(null)} />}
      {openId && <CallDialog callId={openId} onClose={() => setOpenId(null)} />}
    </Page>
  );
}
