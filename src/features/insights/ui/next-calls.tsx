import clsx from "clsx";
import { Video } from "lucide-react";
import { Link } from "react-router";
import { callKindLabels, HOURS_PATH } from "~/features/booking/model";
import { clientPath } from "~/features/clients/model";
import { fullName } from "~/platform/text-rules";
import { dateIn, formatInstant, formatTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { buttonClass } from "~/ui/button";
import { viewerZoneName } from "~/ui/local-time";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState } from "~/ui/states";
import type { DashboardData } from "./dashboard";

export function NextCalls({ calls, now }: { calls: DashboardData["nextCalls"]; now: Date }) {
  const zone = viewerZone();
  return (
    <Panel className="overflow-hidden">
      <PanelHeader title="Next calls" note={viewerZoneName()}>
        <Link to="/admin/calendar" className="link">
          Calendar
        </Link>
      </PanelHeader>
      {calls.length === 0 && (
        <EmptyState title="No calls coming up" hint="Founders book them from your free hours.">
          <Link to={HOURS_PATH} className={buttonClass()}>
            Check your hours
          </Link>
        </EmptyState>
      )}
      <ol>
        {calls.map((call, index) => {
          const isToday = dateIn(call.startsAt, zone) === dateIn(now, zone);
          const isNext = isToday && index === 0;
          return (
            <li
              key={call.id}
              className={clsx(
                "grid grid-cols-[76px_1fr] gap-x-2.5 border-t px-4 py-2.75",
                isNext && "bg-accent-tint",
              )}
            >
              <time dateTime={call.startsAt.toISOString()} className="*:block">
                <b className={clsx(isNext && "text-accent")}>{formatTime(call.startsAt, zone)}</b>
                <small>
                  {isToday
                    ? "Today"
                    : formatInstant(call.startsAt, zone, {
                        weekday: "short",
                        month: "short",
                        day: "numeric",
                      })}
                </small>
              </time>
              <Link to={clientPath(call.clientId)} className="min-w-0 wrap-anywhere *:block">
                <b>{fullName(call)}</b>
                <small>
                  {[callKindLabels[call.kind], call.businessName].filter(Boolean).join(" · ")}
                </small>
              </Link>
              {isNext && call.meetingUrl && (
                <a
                  href={call.meetingUrl}
                  target="_blank"
                  rel="noreferrer"
                  className={clsx(buttonClass("primary"), "col-start-2 mt-2.5 justify-self-start")}
                >
                  <Video /> Join call
                </a>
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
