import { Link } from "react-router";
import { formatDays } from "~/features/hours/model";
import type { PeriodRow } from "../../periods/schemas";
import { summaryOf } from "../../wording";

type PeriodListProps = { periods: PeriodRow[]; pathOf: (startsOn: string) => string };

export function PeriodList({ periods, pathOf }: PeriodListProps) {
  return (
    <ul className="report-periods">
      {periods.map((period) => (
        <li key={period.startsOn}>
          <Link to={pathOf(period.startsOn)}>
            <span>
              <b>{formatDays(period)}</b>
              <small>{summaryOf(period.taskCount, period.usedMinutes) || "Nothing yet"}</small>
            </span>
            {period.isUnread && <span className="report-new">New</span>}
            {period.stage !== "complete" && <small>So far</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
