import { href, Link } from "react-router";
import { callKindLabels, callStatusLabels, isBooked, wasMissed } from "~/features/booking/model";
import { useClient } from "~/features/clients/ui/my/me";
import { formatZonedDateTime } from "~/platform/time/format";
import { Part } from "~/ui/site/my/pieces";
import type { Journey } from "./journey";

const isComing = (call: Journey["calls"][number]) => isBooked(call) && !call.hasPassed;

/** A client who is being served sees only the coming calls, and can book one. */
export function Calls({ calls, isServed }: Pick<Journey, "calls"> & { isServed: boolean }) {
  const { timeZone } = useClient();
  const shown = isServed ? calls.filter(isComing) : calls.toReversed();
  if (shown.length === 0 && !isServed) return null;
  const action = isServed && (
    <Link className="link" to={href("/my/call")}>
      Book a call
    </Link>
  );
  return (
    <Part title="Your calls" action={action}>
      {shown.length === 0 ? (
        <p className="empty">No call is booked. Book one whenever you want to talk to us.</p>
      ) : (
        <ul className="rows">
          {shown.map((call) => (
            <li key={call.id}>
              <span className="stack">
                <b>{callKindLabels[call.kind]}</b>
                <small suppressHydrationWarning>
                  {formatZonedDateTime(call.startsAt, timeZone)}
                </small>
              </span>
              {isComing(call) ? (
                <a className="btn outline small" href={call.path}>
                  Join or reschedule
                </a>
              ) : (
                <span className="tag quiet">
                  {wasMissed(call) ? "Missed" : callStatusLabels[call.status]}
                </span>
              )}
            </li>
          ))}
        </ul>
      )}
    </Part>
  );
}
