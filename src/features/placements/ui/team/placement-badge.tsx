import { Badge } from "~/ui/badge";
import type { Placement } from "./use-team";

export function PlacementBadge({ placement }: { placement: Placement }) {
  const { status, coversId, isUpcoming, isPaused } = placement;
  if (status === "ended") return <Badge>Ended</Badge>;
  if (status === "held") return <Badge tone="warning">Held</Badge>;
  if (coversId) return <Badge tone="info">{isUpcoming ? "Upcoming stand-in" : "Stand-in"}</Badge>;
  if (isUpcoming) return <Badge tone="info">Starts later</Badge>;
  return isPaused ? <Badge tone="warning">Paused</Badge> : <Badge tone="success">Active</Badge>;
}
