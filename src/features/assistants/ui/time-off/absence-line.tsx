import { countOf } from "~/platform/text-rules";
import { daysIn } from "~/platform/time/dates";
import { Badge } from "~/ui/badge";
import type { TimeOffStatus } from "../../model";
import { type Absence, formatAbsence } from "../../time-off/dates";

const badges = {
  requested: <Badge tone="warning">Requested</Badge>,
  approved: <Badge tone="success">Approved</Badge>,
  declined: <Badge>Declined</Badge>,
};

export type TimeOff = Absence & { id: string; reason: string | null; status: TimeOffStatus };

export function AbsenceLine({ request }: { request: TimeOff }) {
  return (
    <div className="min-w-0 flex-[1_1_11rem] wrap-anywhere">
      <b className="block">{formatAbsence(request)}</b>
      <small>
        {badges[request.status]}{" "}
        {[countOf(daysIn(request), "day"), request.reason].filter(Boolean).join(" · ")}
      </small>
    </div>
  );
}
