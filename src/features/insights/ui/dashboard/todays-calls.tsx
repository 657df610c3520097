import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Video } from "lucide-react";
import { href, Link } from "react-router";
import { callKindLabels, callStatusLabels, isBooked } from "~/features/booking/model";
import { clientName, clientPath } from "~/features/clients/model";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { addDays } from "~/platform/time/dates";
import { MINUTE_MS } from "~/platform/time/durations";
import { dateIn, formatTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { buttonClass } from "~/ui/button";
import { viewerZoneName } from "~/ui/local-time";
import { Panel, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";

type Call = Output<typeof api.insights.listCalls>[number];

function noteOn(call: Call, now: Date, isNext: boolean) {
  const { status, startsAt, client } = call;
  if (!isBooked(call)) return callStatusLabels[status];
  const minutes = Math.ceil((startsAt.getTime() - now.getTime()) / MINUTE_MS);
  if (!isNext || minutes > 60) return client.businessName;
  return minutes > 0 ? `starts in ${minutes} min` : "in progress";
}

function CallLine({ call, now, isNext }: { call: Call; now: Date; isNext: boolean }) {
  const { id, client, kind, startsAt, meetingUrl } = call;
  return (
    <li
      className={clsx(
        "grid grid-cols-[68px_1fr] gap-x-2.5 border-t px-4 py-2.75",
        isNext && "bg-accent-tint",
      )}
    >
      <time dateTime={startsAt.toISOString()} className={clsx(isNext && "text-accent")}>
        <b>{formatTime(startsAt, viewerZone())}</b>
      </time>
      <Link to={clientPath(client.id)} className="min-w-0 wrap-anywhere *:block">
        <b>{clientName(client)}</b>
        <small>
          {[callKindLabels[kind], noteOn(call, now, isNext)].filter(Boolean).join(" · ")}
        </small>
      </Link>
      {isNext && (
        <div className="col-start-2 mt-2.5 flex flex-wrap gap-2">
          {meetingUrl && (
            <a
              href={meetingUrl}
              target="_blank"
              rel="noreferrer"
              className={buttonClass("primary")}
            >
              <Video /> Join call
            </a>
          )}
          <Link to={`${href("/admin/calendar")}?call=${id}`} className={buttonClass()}>
            {kind === "assessment" ? "View booking form" : "Open the call"}
          </Link>
        </div>
      )}
    </li>
  );
}

function Day({ calls, now }: { calls: Call[]; now: Date }) {
  const zone = viewerZone();
  const callsOn = (date: string) => calls.filter(({ startsAt }) => dateIn(startsAt, zone) === date);
  const today = callsOn(dateIn(now, zone));
  const tomorrow = callsOn(addDays(dateIn(now, zone), 1));
  const next = today.find((call) => isBooked(call) && call.endsAt > now);
  return (
    <>
      <ol>
        {today.map((call) => (
          <CallLine key={call.id} call={call} now={now} isNext={call === next} />
        ))}
      </ol>
      <p className="border-t px-4 py-3 text-sm text-ink-muted">
        {today.length === 0 && "No calls today. "}
        {tomorrow[0]
          ? `Tomorrow: ${countOf(tomorrow.length, "call")}, from ${formatTime(tomorrow[0].startsAt, zone)}.`
          : "No calls tomorrow."}
      </p>
    </>
  );
}

export function TodaysCalls({ now }: { now: Date }) {
  const query = useQuery(orpc.insights.listCalls.queryOptions({ refetchInterval: 5 * MINUTE_MS }));
  return (
    <Panel aria-label="Today’s calls">
      <PanelHeader title="Today’s calls" note={viewerZoneName()}>
        <Link to={href("/admin/calendar")} className="link">
          Calendar
        </Link>
      </PanelHeader>
      <Loaded query={query} what="your calls">
        {(calls) => <Day calls={calls} now={now} />}
      </Loaded>
    </Panel>
  );
}
