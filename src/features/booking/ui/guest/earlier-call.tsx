import { useEffect, useState } from "react";
import { api } from "~/platform/api/client";
import { formatZonedDateTime } from "~/platform/time/format";
import { callPath } from "../../model";
import type { GuestCall } from "./call-card";

/** Offers to move the call that this tab booked, for as long as that call can be moved. */
export function EarlierCall({ token }: { token: string }) {
  const [call, setCall] = useState<GuestCall | null>(null);
  useEffect(() => {
    // The form works without the offer, so a failure only leaves the offer out.
    api.booking.assessments.getConfirmation({ token }).then(
      (confirmation) => setCall(confirmation.call),
      () => setCall(null),
    );
  }, [token]);

  if (!call?.canChange) return null;
  return (
    <p role="status" className="card earlier-call">
      <span>
        You already have a call on <b>{formatZonedDateTime(call.startsAt, call.timeZone)}</b>.
      </span>
      <a className="link" href={callPath(call.token)}>
        Move that call instead
      </a>
    </p>
  );
}
