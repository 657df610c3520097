import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { dateIn, formatZonedDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Notice } from "~/ui/notice";
import { callKindLabels } from "../../model";

/** It stays until each call is moved or canceled, since a day off changes no call by itself. */
export function CallsOnDaysOff() {
  const { data: calls } = useQuery(orpc.booking.availability.listMyCallsOnDaysOff.queryOptions());
  if (!calls?.length) return null;
  return (
    <div className="col-span-full">
      <Notice tone="warning">
        Still booked during your time off. Open a call to move it, cancel it or change its host.
        {calls.map(({ id, kind, guestName, startsAt }) => (
          <Link
            key={id}
            to={`${href("/admin/calendar")}?date=${dateIn(startsAt, viewerZone())}&call=${id}`}
            className="block py-1"
          >
            {callKindLabels[kind]} with {guestName}, {formatZonedDateTime(startsAt, viewerZone())}
          </Link>
        ))}
      </Notice>
    </div>
  );
}
