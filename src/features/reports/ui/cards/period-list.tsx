import { ChevronRight } from "lucide-react";
import { Link } from "react-router";
import { formatDays } from "~/features/hours/model";
import type { PeriodRow } from "../../periods/schemas";
import { summaryOf } from "../../wording";

const FIRST_SHOWN = 3;

type PeriodListProps = { periods: PeriodRow[]; pathOf: (startsOn: string) => string };

function Rows({ periods, pathOf }: PeriodListProps) {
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

export function PeriodList({ periods, pathOf }: PeriodListProps) {
  const earlier = periods.slice(FIRST_SHOWN);
  return (
    <>
      <Rows periods={periods.slice(0, FIRST_SHOWN)} pathOf={pathOf} />
      {earlier.length > 0 && (
        <details className="report-kind">
          <summary>
            <ChevronRight /> <span>Earlier months</span>
          </summary>
          <Rows periods={earlier} pathOf={pathOf} />
        </details>
      )}
    </>
  );
}
