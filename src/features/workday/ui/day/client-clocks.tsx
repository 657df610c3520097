import { MessageSquare } from "lucide-react";
import { Link } from "react-router";
import { formatHours } from "~/features/hours/duration";
import { myClientPath } from "~/features/placements/model";
import { threadPath } from "~/features/workspace/model";
import { useUnreadIn } from "~/features/workspace/ui/inbox/use-unread";
import { formatInstant, formatTime } from "~/platform/time/format";
import { iconButtonClass } from "~/ui/button";
import { useNow } from "~/ui/hooks/use-now";
import type { DayClient } from "./day";

/** The share of a period's hours below which they are running out. The client is told at the same mark. */
const LOW_SHARE = 0.2;

function HoursLeft({ hours }: Pick<DayClient, "hours">) {
  if (!hours) return <small>No plan hours</small>;
  const { leftMinutes, overMinutes, availableMinutes, endsOn } = hours;
  const isLow = leftMinutes <= availableMinutes * LOW_SHARE;
  const tone = overMinutes > 0 ? "text-danger" : isLow ? "text-warning" : "text-ink";
  return (
    <small>
      <span className={`font-semibold ${tone}`}>
        {overMinutes > 0 ? `${formatHours(overMinutes)} over` : `${formatHours(leftMinutes)} left`}
      </span>{" "}
      until {formatInstant(endsOn, "UTC", { month: "short", day: "numeric" })}
    </small>
  );
}

function ClientClock({ client }: { client: DayClient }) {
  const { id, name, timeZone } = client;
  const now = useNow();
  const unread = useUnreadIn(id);
  return (
    <li className="flex flex-[1_1_14rem] items-center gap-1 bg-surface py-2 pr-1 pl-4 md:pr-2">
      <Link to={myClientPath(id)} className="group grid min-w-0 flex-1 wrap-anywhere">
        <span className="flex flex-wrap items-baseline gap-x-2">
          <b className="group-hover:underline">{name}</b>
          <small>
            {client.isZoneKnown
              ? `${formatInstant(now, timeZone, { weekday: "short" })} ${formatTime(now, timeZone)}`
              : "Time zone not set"}
          </small>
        </span>
        <HoursLeft hours={client.hours} />
      </Link>
      <Link
        to={threadPath({ threadId: id, clientId: id, taskId: null }, "assistant")}
        aria-label={`Conversation with ${name}${unread > 0 ? `, ${unread} new` : ""}`}
        className={iconButtonClass}
      >
        <MessageSquare />
        {unread > 0 && (
          <i className="absolute top-[calc(50%-10px)] left-[calc(50%+3px)] size-2.5 rounded-full bg-accent ring-2 ring-surface" />
        )}
      </Link>
    </li>
  );
}

/** Each client's own time of day, and the hours that the plan has left. */
export function ClientClocks({ clients }: { clients: DayClient[] }) {
  return (
    <ul aria-label="Local times and hours left" className="flex flex-wrap gap-px border-t bg-line">
      {clients.map((client) => (
        <ClientClock key={client.id} client={client} />
      ))}
    </ul>
  );
}
