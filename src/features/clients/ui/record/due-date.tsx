import clsx from "clsx";
import { dateIn, formatCalendarDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { useNow } from "~/ui/hooks/use-now";

/** A follow-up's day, which reads the same in every zone. Only "today" is the viewer's. */
export function DueDate({ on }: { on: string }) {
  const today = dateIn(useNow(), viewerZone());
  return (
    <span
      className={clsx(
        on < today && "font-semibold text-danger",
        on === today && "font-semibold text-warning",
      )}
    >
      {on < today && "Overdue: "}
      {on === today && "Today: "}
      <time dateTime={on} className="whitespace-nowrap">
        {formatCalendarDate(on)}
      </time>
    </span>
  );
}
