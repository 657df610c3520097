import { formatDate, formatDateTime, type Instant, zoneName } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";

type LocalProps = { at: Instant; className?: string };

/** "Mar 9, 2027", in the viewer's zone. */
export function LocalDate({ at, className }: LocalProps) {
  return (
    <time dateTime={new Date(at).toISOString()} className={className}>
      {formatDate(at, viewerZone())}
    </time>
  );
}

/** "Mar 9, 2027 at 8:12 AM", in the viewer's zone. Name the zone nearby, with `viewerZoneName`. */
export function LocalDateTime({ at, className }: LocalProps) {
  return (
    <time dateTime={new Date(at).toISOString()} title={viewerZoneName(at)} className={className}>
      {formatDateTime(at, viewerZone())}
    </time>
  );
}

export function viewerZoneName(at: Instant = new Date()): string {
  return zoneName(viewerZone(), at);
}
