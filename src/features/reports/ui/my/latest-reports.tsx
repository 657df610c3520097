import { href, Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { Part } from "~/ui/site/my/pieces";
import { myReportPath } from "../../model";
import { PeriodList } from "../cards/period-list";
import { MyDailyCard } from "./my-daily-card";

/** For the overview: the latest daily report, and a month's report that has not been opened. */
export function LatestReports({ daily, period }: Output<typeof api.reports.my.getLatest>) {
  if (!daily && !period) return null;
  return (
    <Part
      title="Latest report"
      action={
        <Link className="link" to={href("/my/reports")}>
          All reports
        </Link>
      }
    >
      <div className="report-stack">
        {period && (
          <div className="report-card">
            <b>Your monthly report is ready</b>
            <PeriodList periods={[period]} pathOf={myReportPath} />
          </div>
        )}
        {daily && <MyDailyCard key={daily.id} report={daily} />}
      </div>
    </Part>
  );
}
