import { callKindLabels, callStatusLabels, isBooked, wasMissed } from "~/features/booking/model";
import { useClient } from "~/features/clients/ui/my/me";
import { dateIn, formatZonedDateTime } from "~/platform/time/format";
import { Part } from "~/ui/site/my/pieces";
import type { Journey } from "./journey";

export function Calls({ calls, today }: Pick<Journey, "calls" | "today">) {
  const { timeZone } = useClient();
  if (calls.length === 0) return null;
  return (
    <Part title="Your calls">
      <ul className="rows">
        {calls.toReversed().map(({ id, kind, status, startsAt, path }) => (
          <li key={id}>
            <span className="stack">
              <b>{callKindLabels[kind]}</b>
              <small suppressHydrationWarning>{formatZonedDateTime(startsAt, timeZone)}</small>
            </span>
            {isBooked({ status }) && dateIn(startsAt, timeZone) >= today ? (
              <a className="btn outline small" href={path}>
                Join or reschedule
              </a>
            ) : (
              <span className="tag quiet">
                {wasMissed({ status }) ? "Missed" : callStatusLabels[status]}
              </span>
            )}
          </li>
        ))}
      </ul>
    </Part>
  );
}
