import type { ReactNode } from "react";
import { Link } from "react-router";
import { assistantPath, photoPath } from "~/features/assistants/model";
import { StatusBadge } from "~/features/assistants/ui/roster/badges";
import { formatCalendarDate } from "~/platform/time/format";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { PlacementBadge } from "./placement-badge";
import { formatTerm } from "../../placement-dates";
import type { Placement } from "./use-team";

export function PlacementRow({
  placement,
  children,
}: {
  placement: Placement;
  children?: ReactNode;
}) {
  const { assistantId, assistantName, assistantStatus, status, laterHours } = placement;
  const isAway = ["inactive", "on_leave"].includes(assistantStatus);
  const isPlain = !placement.isUpcoming && !placement.isPaused && !placement.coversId;
  return (
    <li className="flex items-center gap-3 border-t py-2.5 pr-2 pl-4">
      <Avatar name={assistantName} photoUrl={photoPath(placement.photoId)} />
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 wrap-anywhere">
        <Link to={assistantPath(assistantId)} className="font-semibold hover:underline">
          {assistantName}
        </Link>
        {status === "active" && placement.isLead && <Badge>Lead assistant</Badge>}
        {status === "active" && !isPlain && <PlacementBadge placement={placement} />}
        {status === "ended" && placement.coversId && <Badge>Stand-in</Badge>}
        {status === "active" && isAway && <StatusBadge status={assistantStatus} />}
        <small className="w-full">
          {placement.hoursPerWeek} h a week
          {laterHours &&
            `, then ${laterHours.hoursPerWeek} from ${formatCalendarDate(laterHours.from)}`}{" "}
          · {formatTerm(placement)}
        </small>
      </div>
      {children}
    </li>
  );
}
